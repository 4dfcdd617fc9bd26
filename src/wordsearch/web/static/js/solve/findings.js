// @ts-check
// Keeping the answers and the hints up to date with the puzzle on the desk.

/** @import { Desk, Findings } from "./desk.js" */
import { post } from "../api.js";
import { $ } from "../dom.js";
import { announce } from "../feedback.js";
import { Lane } from "../lanes.js";
import { counted, size } from "../wording.js";
import { isCurrent, questionOf } from "./desk.js";
import { keepFindings, watchDesk } from "./state.js";

const explaining = new Lane();

export function startFindings() {
  watchDesk((desk) => [desk.puzzle, desk.rules, desk.hints, desk.findings], explain);
}

/** @param {Desk} desk */
export function summary(desk) {
  const { puzzle, findings } = desk;
  if (puzzle.words.length === 0) return size(puzzle.grid);
  const listed = `${size(puzzle.grid)} · ${counted(new Set(puzzle.words).size, "word")}`;
  if (!findings || !isCurrent(findings, desk))
    return `${listed}, ${findings ? "changed since they were" : "not yet"} solved`;
  const missing = findings.answers.filter(({ cells }) => !cells).length;
  return `${listed}, ${missing ? `${missing.toLocaleString("en")} not in the grid` : "all in the grid"}`;
}

/** @param {Desk} desk */
function explain(desk) {
  const isExplained = isCurrent(desk.findings, desk);
  if (isExplained && desk.findings?.asked === desk.hints) return explaining.drop();
  return explaining.ask(
    $("words-heading"),
    (signal) => findingsOf(desk, signal),
    (findings) => {
      keepFindings(findings);
      announce((isExplained && findings.hints.at(-1)?.message) || summary({ ...desk, findings }));
    },
  );
}

/**
 * @param {Desk} desk
 * @param {AbortSignal} signal
 * @returns {Promise<Findings>}
 */
async function findingsOf(desk, signal) {
  const { puzzle, rules, hints: asked } = desk;
  const [question, known] = [questionOf(desk), isCurrent(desk.findings, desk) ? desk.findings : null];
  const hints = asked.map(
    async ({ word, level }) =>
      known?.hints.find((hint) => hint.word === word && hint.level === level) ?? {
        word,
        level,
        ...(await post("hint", { ...question, word, level }, signal)),
      },
  );
  const [explanation, ...given] = await Promise.all([known ?? post("explain", question, signal), ...hints]);
  return { ...explanation, puzzle, rules, asked, hints: given };
}
