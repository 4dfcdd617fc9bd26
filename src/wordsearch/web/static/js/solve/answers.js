// @ts-check
// The word list of the Solve view.

/** @import { Desk, Entry } from "./desk.js" */
import { reworded } from "../advice.js";
import { hue } from "../board/marks.js";
import { $, all, button, html, showText, updateList } from "../dom.js";
import { clueOf, hiddenIn } from "../puzzles.js";
import { course } from "../wording.js";
import { entriesOf, isCurrent, isLit } from "./desk.js";
import { hover } from "./puzzle.js";
import { askHint, changeRules, light, toggleAll, toggleWord, watchDesk, withDesk } from "./state.js";

const LAST_HINT = 3;

/**
 * For each rule that can keep a word from matching: the button that lifts it.
 * @type {Record<string, [string, Partial<Desk["rules"]>]>}
 */
const LOOSER = {
  direction: ["Allow all directions", { directions: "all" }],
  strict: ["Allow other spellings", { strict: false }],
  wrap: ["Allow wrapping", { wrap: true }],
  bends: ["Allow bends", { bends: true }],
};

export function startAnswers() {
  $("reveal-all").onclick = withDesk(toggleAll);
  watchDesk((desk) => [desk.puzzle, desk.rules, desk.findings, desk.shown], draw);
  watchDesk((desk) => [desk.lit], pressLit);
  watchDesk((desk) => [desk.asRead], startAfresh);
}

/** A new puzzle is seen from its top, and its leftovers, which may be mere filler, only on request. */
function startAfresh() {
  $("leftovers", HTMLDetailsElement).open = false;
  $("answers").scrollTo(0, 0);
  scrollTo(0, 0);
}

/** @param {Desk} desk */
function draw(desk) {
  const entries = entriesOf(desk);
  updateList(
    $("answers"),
    entries.map((entry, index) => item(desk, entry, index)),
  );
  $("answers").classList.toggle("outdated", !isCurrent(desk.findings, desk));
  $("reveal-all").textContent = desk.shown.all ? "Hide all" : "Reveal all";
  const areShown = entries.every(({ shown }) => shown);
  const { message, doubts = [] } = desk.findings ?? {};
  const isOnLeftovers = (/** @type {string} */ doubt) => /leftover/i.test(doubt);
  const said = message ? `Letters left over: ${message}` : doubts.filter(isOnLeftovers).join(" ");
  showText($("answer-doubts"), areShown && doubts.filter((doubt) => !isOnLeftovers(doubt)).join(" "));
  $("leftovers").hidden = !said || !areShown;
  $("leftover-letters").textContent = said;
}

/**
 * A long list is slow to build, so choosing a word changes only its button.
 * @param {Desk} desk
 */
function pressLit(desk) {
  const words = hiddenIn(desk.puzzle);
  for (const [index, name] of all("#answers .word").entries()) {
    const pressed = String(isLit(desk, words[index]));
    if (name.ariaPressed !== pressed) name.ariaPressed = pressed;
  }
}

/**
 * The word stands between Hint and Reveal, so that a slip of the finger spoils nothing.
 * @param {Desk} desk
 * @param {Entry} entry
 * @param {number} index
 */
function item(desk, entry, index) {
  const { word, answer, shown } = entry;
  const toggleLit = withDesk((now) => light(isLit(now, word) ? null : { word }));
  const name = html(
    "button",
    {
      id: `word-${index}`,
      class: "word",
      "aria-pressed": String(isLit(desk, word)),
      onclick: toggleLit,
    },
    html("b", { dir: "auto" }, word),
    whereabouts(entry),
  );
  const attributes = {
    class: answer && (answer.cells ? shown && "shown" : "missing"),
    style: { "--hue": hue(index) },
    onpointerenter: (/** @type {PointerEvent} */ { pointerType }) => pointerType === "mouse" && hover(word),
    onpointerleave: () => hover(null),
  };
  const remarks = [clueOf(desk.puzzle, word), remark(entry)].map((text) => text && html("p", { dir: "auto" }, text));
  return html("li", attributes, hintButton(entry, index), name, toggle(entry, index), remarks, remedy(entry));
}

/** @param {Entry} entry */
function whereabouts({ answer, shown }) {
  if (answer && !answer.cells) return html("span", { class: "place" }, "Not in the grid");
  if (!answer?.cells || !shown) return null;
  const written = `(${answer.cells[0].join(", ")}) ${answer.arrow} (${answer.cells.at(-1)?.join(", ")})`;
  const said = `${course(answer.cells)}, going ${answer.direction}`;
  return html("span", { class: "place", role: "img", "aria-label": said, title: said }, written);
}

/** @param {Entry} entry */
function remark({ answer, shown, hint }) {
  if (!shown) return hint?.message;
  if (answer?.near_miss) return reworded(answer.near_miss.message);
  if (answer?.wildcards?.length) return `The wildcard stands for ${answer.wildcards.join(", then ")}.`;
  return answer?.spelling && `Spelled ${answer.spelling} in the grid.`;
}

/**
 * @param {Entry} entry
 * @param {number} index
 */
function hintButton({ word, answer, shown, hint }, index) {
  if (shown || !answer?.cells) return html("i", { class: "swatch" });
  const [label, level] = [hint ? "More" : "Hint", (hint?.level ?? 0) + 1];
  const attributes = {
    id: `hint-${index}`,
    "aria-label": `${label}: ${word}`,
    "aria-disabled": String(level > LAST_HINT),
  };
  return button(
    label,
    withDesk((desk) => askHint(desk, word, level)),
    { class: "quiet", ...attributes },
  );
}

/**
 * @param {Entry} entry
 * @param {number} index
 */
function toggle({ word, answer, shown }, index) {
  if (!answer?.cells && !answer?.near_miss) return null;
  const label = shown ? "Hide" : answer.cells ? "Reveal" : "Why?";
  const attributes = { id: `toggle-${index}`, class: "quiet", "aria-label": `${label}: ${word}` };
  return button(
    label,
    withDesk((desk) => toggleWord(desk, word)),
    attributes,
  );
}

/** @param {Entry} entry */
function remedy({ answer, shown }) {
  const [label, changes] = (shown && LOOSER[answer?.near_miss?.kind ?? ""]) || [];
  const loosen = withDesk((desk) => changeRules(desk, changes ?? {}));
  return label && html("p", {}, button(label, loosen));
}
