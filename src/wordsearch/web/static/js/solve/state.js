// @ts-check
// The Solve view's part of the state, and every action on it.

/** @import { Position, Reading, WordList } from "../types.js" */
/** @import { Desk, Findings, Lit, Report, Source } from "./desk.js" */
import { current } from "../current.js";
import { alike, letterAt } from "../puzzles.js";
import { Part } from "../store.js";
import { textOf } from "../typed-list.js";
import { isShown, USUAL_RULES } from "./desk.js";

/**
 * @typedef {object} Solving
 * @property {"intake" | "rewrite" | "desk"} screen  To rewrite is to edit the desk's puzzle in the intake's box
 * @property {string} text  in the intake's box, for a new puzzle
 * @property {boolean} spoil  whether a puzzle opens with its answers shown
 * @property {Desk | null} desk
 * @property {Desk[]} aside  the open file's other puzzles, as they were left
 */

/** @type {Solving} */
const initial = { screen: "intake", text: "", spoil: true, desk: null, aside: [] };

export const solving = new Part("solve", initial);

const theDesk = current(() => solving.now.desk);
export const withDesk = theDesk.given;
export const watchDesk = theDesk.watch;

/** @param {Partial<Desk>} changes */
const deskWith = (changes) => ({ desk: solving.now.desk && { ...solving.now.desk, ...changes } });

// Getting a puzzle in

export function boxText() {
  const { screen, desk, text } = solving.now;
  return screen === "rewrite" && desk?.rewrite ? desk.rewrite.text : text;
}

/** @param {{text?: string, spoil?: boolean}} changes */
export function editIntake(changes) {
  const { text } = changes;
  const rewrite = solving.now.screen === "rewrite" && solving.now.desk?.rewrite;
  solving.change(rewrite && text !== undefined ? deskWith({ rewrite: { ...rewrite, text, isTyped: true } }) : changes);
}

export const takeExample = (/** @type {string} */ text) =>
  solving.step("trying an example", { screen: "intake", text });

/** @type {(desk: Desk, text: string) => void} */
export const beginRewrite = ({ puzzle }, text) =>
  solving.step("editing as text", { screen: "rewrite", ...deskWith({ rewrite: { puzzle, text, isTyped: false } }) });

export const resumeRewrite = () => solving.change({ screen: "rewrite" });

export const openAnother = () => solving.change({ screen: "intake" });

export const returnToDesk = () => solving.change({ screen: "desk" });

/**
 * What a reading puts on the desk, in place of any other.
 * @param {Reading} reading
 */
const laidOut = ({ puzzle, notes, doubts, photo }) => ({
  puzzle,
  notes,
  doubts,
  photo,
  asRead: puzzle.grid,
  listNotes: [],
  draft: puzzle.words.length ? null : "",
  rewrite: null,
  lit: null,
  findings: null,
  report: null,
});

/**
 * @param {Reading} reading
 * @param {Source | null} source
 * @returns {Desk}
 */
function newDesk(reading, source) {
  const shown = { all: solving.now.spoil, except: [] };
  return { ...laidOut(reading), source, rules: USUAL_RULES, shown, hints: [], onPhoto: true, findsAll: false };
}

/**
 * A file that was too large to last over a reload is still the open one when it is chosen again.
 * @param {Reading} reading
 * @param {Source | null} source
 */
export function openFile(reading, source) {
  const { desk } = solving.now;
  if (desk && source && !source.content && source.id === desk.source?.id) turnTo(desk, reading, source);
  else solving.step("opening a puzzle", { screen: "desk", desk: newDesk(reading, source), aside: [] });
}

/**
 * Another puzzle of the same file is as it was left, and is solved under the same rules.
 * @param {Desk} before
 * @param {Reading} reading
 * @param {Source} source
 */
export function turnTo(before, reading, source) {
  // What the server can give again is not put aside, since the browser has little room.
  const desks = [{ ...before, photo: null, findings: null, report: null }, ...solving.now.aside];
  const left = desks.find((desk) => desk.source?.read === source.read);
  const desk = left ?? newDesk(reading, source);
  const photo = !left || alike(left.asRead, reading.puzzle.grid) ? reading.photo : null;
  solving.step("turning to another puzzle", {
    screen: "desk",
    desk: { ...desk, source, photo, rules: before.rules },
    aside: desks.filter((other) => other !== left),
  });
}

/**
 * @param {Reading} reading
 * @param {Source | null} source
 * @param {string} read  the text that it was made from. Anything typed since then stays in the box
 */
export function openText(reading, source, read) {
  const text = solving.now.text === read ? "" : solving.now.text;
  solving.step("solving the text", { screen: "desk", desk: newDesk(reading, source), aside: [], text });
}

/** @type {typeof openText} */
export const openRewrite = withDesk((desk, reading, _, read) => {
  const rewrite = desk.rewrite?.text === read ? null : desk.rewrite;
  solving.step("solving the text", { screen: "desk", desk: { ...rewritten(desk, reading), rewrite } });
});

/**
 * The desk with its puzzle as edited. A photo and its doubts stay for as long as the grid still fits them.
 * @param {Desk} desk
 * @param {Reading} reading
 * @returns {Desk}
 */
function rewritten(desk, reading) {
  const { photo, doubts, asRead } = desk;
  if (alike(asRead, reading.puzzle.grid)) return { ...desk, ...laidOut(reading), photo, doubts, asRead };
  const lost = photo ? ["The grid no longer fits the photo, so that is put away. Undo brings it back."] : [];
  return { ...desk, ...laidOut(reading), notes: [...reading.notes, ...lost] };
}

// Changing the puzzle

/**
 * A letter typed where a capital was read becomes one.
 * @param {Desk} desk
 * @param {Position} position
 * @param {string} typed
 */
export function correct({ puzzle, asRead }, position, typed) {
  const [[row, column], before, read] = [position, letterAt(puzzle.grid, position), letterAt(asRead, position)];
  const capital = read !== read.toLowerCase() && /^[^ß]$/u.test(typed);
  const letter = (capital ? typed.toLocaleUpperCase() : typed).trim() || " ";
  if (letter === before) return;
  const grid = puzzle.grid.with(row - 1, puzzle.grid[row - 1].with(column - 1, letter));
  solving.step("correcting a letter", deskWith({ puzzle: { ...puzzle, grid } }));
}

export const acceptDoubts = () => solving.step("accepting the letters", deskWith({ doubts: [] }));

/** @type {(desk: Desk, changes: Partial<Desk["rules"]>) => void} */
export const changeRules = ({ rules }, changes) =>
  solving.step("changing the rules", deskWith({ rules: { ...rules, ...changes } }));

export const editList = (/** @type {Desk} */ { puzzle }) => solving.change(deskWith({ draft: textOf(puzzle) }));

export const editDraft = (/** @type {{draft?: string, findsAll?: boolean}} */ changes) =>
  solving.change(deskWith(changes));

export const dropDraft = () => solving.step("cancelling the list", deskWith({ draft: null }));

/** @type {(desk: Desk, list: WordList) => void} */
export const useList = ({ puzzle }, { words, clues, notes }) =>
  solving.step("changing the list", {
    screen: "desk",
    ...deskWith({ puzzle: { ...puzzle, words, clues }, listNotes: notes, draft: null, lit: null }),
  });

/**
 * A word that was on the old list too keeps its clue, unless the file has another.
 * @type {(desk: Desk, list: WordList) => void}
 */
export const useListFromFile = (desk, list) =>
  useList(desk, { ...list, clues: { ...desk.puzzle.clues, ...list.clues } });

// Showing the answers. These are steps too, or undoing an edit would show or take away answers unasked.

/** @param {Desk} desk */
export function toggleAll({ shown }) {
  const all = !shown.all;
  // Someone who hides the answers does not want the next puzzle's either.
  const spoil = solving.now.spoil && all;
  solving.step(all ? "revealing all" : "hiding all", { spoil, ...deskWith({ shown: { all, except: [] }, lit: null }) });
}

/**
 * @param {Desk} desk
 * @param {string} word
 */
export function toggleWord(desk, word) {
  const { all, except } = desk.shown;
  const shown = { all, except: except.includes(word) ? except.filter((other) => other !== word) : [...except, word] };
  solving.step(`${isShown(desk, word) ? "hiding" : "revealing"} ${word}`, deskWith({ shown, lit: null }));
}

/** @type {(desk: Desk, word: string, level: number) => void} */
export const askHint = ({ hints }, word, level) =>
  solving.step(
    `a hint for ${word}`,
    deskWith({ hints: [...hints.filter((hint) => hint.word !== word), { word, level }] }),
  );

export const light = (/** @type {Lit | null} */ lit) => solving.change(deskWith({ lit }));

export const showPhoto = (/** @type {boolean} */ onPhoto) => solving.change(deskWith({ onPhoto }));

// What the server has worked out

export const keepFindings = (/** @type {Findings} */ findings) => solving.change(deskWith({ findings }));

export const keepReport = (/** @type {Report} */ report) => solving.change(deskWith({ report }));
