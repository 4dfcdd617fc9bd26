// @ts-check
// The best time for each kind of puzzle, kept in the browser.

/** @import { Game } from "./game.js" */
import { $, html } from "../dom.js";
import { forGood } from "../storage.js";
import { text } from "../texts.js";
import { clock, counted, size } from "../wording.js";
import { hasClues } from "./game.js";

/** @returns {Record<string, {time: number, title: string | null, words: number}>} */
const records = () => forGood.load("records") ?? {};

/**
 * Times compete only within a kind. A puzzle from elsewhere is easy if its words run only right and down.
 * @param {Game} game
 */
function kindOf(game) {
  const { terms, plan } = game;
  const isEasy = plan.words.every(({ answer: [[row, column], [toRow, toColumn]] }) =>
    row === toRow ? column <= toColumn : column === toColumn && row < toRow,
  );
  const level = terms.level ?? (isEasy ? "easy" : "unrated");
  return `${size(terms.puzzle.grid)}, ${counted(plan.words.length, hasClues(game) ? "clue" : "word")}, ${level}`;
}

/**
 * Keep a finished game's time if it is the best of its kind, and say whether it is.
 * @param {Game} game
 */
export function keepRecord(game) {
  const [kind, time] = [kindOf(game), game.elapsed];
  if (records()[kind]?.time <= time) return false;
  const record = { time, title: game.terms.puzzle.title, words: game.plan.words.length };
  return forGood.save("records", { ...records(), [kind]: record });
}

export function drawRecords() {
  const isEnglish = document.documentElement.lang === "en"; // a kind is stored in English, after its size
  const kept = Object.entries(records()).sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }));
  const rows = kept.map(([kind, { time, title, words }]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", {}, isEnglish ? kind : kind.split(",")[0])),
      html("td", {}, html("bdi", {}, title ?? text("untitled"))),
      html("td", { class: "number" }, clock(time)),
      html("td", { class: "number" }, text("per_word", { seconds: (time / words).toFixed(1) })),
    ),
  );
  $("records").hidden = rows.length === 0;
  $("record-rows").replaceChildren(...rows);
}
