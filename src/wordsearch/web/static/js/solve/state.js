// @ts-check
// The Solve view's part of the state, and every action on it.

/** @import { Position, Reading, WordList } from "../types.js" */
/** @import { Desk, Findings, Lit, Report, Source } from "./desk.js" */
import { current } from "../current.js";
import { alike, letterAt } from "../puzzles.js";
import { Part } from "../store.js";
import { textOf } from "../typed-list.js";
import { keepLines } from "../typing.js";
import { size } from "../wording.js";
import { isShown, USUAL_RULES } from "./desk.js";

/**
 * @typedef {object} Solving
 * @property {"intake" | "rewrite" | "desk"} screen  To rewrite is to edit the desk's puzzle in the intake's box
 * @property {string} text  in the intake's box, for a new puzzle
 * @property {boolean} spoil  whether a puzzle opens with its answers shown
 * @property {Desk | null} desk
 * @property {Desk[]} aside  the puzzles of books that were visited, as they were left
 */

/** @type {Solving} */
const initial = { screen: "intake", text: "", spoil: true, desk: null, aside: [] };

export const solving = new Part("solve", initial, { text: keepLines, draft: keepLines });

const theDesk = current(() => solving.now.desk);
export const withDesk = theDesk.given;
export const watchDesk = theDesk.watch;

/** @param {Partial<Desk>} changes */
const deskWith = (changes) => ({ desk: solving.now.desk && { ...solving.now.desk, ...changes } });

/** @type {(label: string, changes: Partial<Desk>) => void} */
const stepOnDesk = (label, changes) => solving.step(label, {}, { desk: changes });

const HIDDEN = { all: false, except: [] };

/** Someone who hides the answers does not want to meet them in another puzzle. */
const unspoilt = () => ({ spoil: false, aside: solving.now.aside.map((desk) => ({ ...desk, shown: HIDDEN })) });

/**
 * The view's work, by name, if it holds any.
 * @param {Solving} state
 */
export function describeSolving({ desk, text }) {
  if (desk) return desk.puzzle.title || `A puzzle of ${size(desk.puzzle.grid)}`;
  return text.trim() ? "Your unfinished text" : null;
}

// Getting a puzzle in

export function boxText() {
  const { screen, desk, text } = solving.now;
  return screen === "rewrite" && desk?.rewrite ? desk.rewrite.text : text;
}

/** @param {{text?: string, spoil?: boolean}} changes */
export function editIntake(changes) {
  const { text, spoil } = changes;
  if (spoil === false) return solving.change(unspoilt());
  const rewrite = solving.now.screen === "rewrite" && solving.now.desk?.rewrite;
  return solving.change(rewrite && text !== undefined ? deskWith({ rewrite: { ...rewrite, text, isTyped: true } }) : changes);
}

export const takeExample = (/** @type {string} */ text) =>
  solving.step("trying an example", { screen: "intake", text });

/** @type {(desk: Desk, text: string) => void} */
export const beginRewrite = ({ puzzle }, text) =>
  solving.step("editing as text", { screen: "rewrite" }, { desk: { rewrite: { puzzle, text, isTyped: false } } });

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
  ownList: null,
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
 * The desk for a reading, and the others. A book's puzzle that was visited before is as it was left.
 * @param {Reading} reading
 * @param {Source | null} source
 */
function desksFor(reading, source) {
  const { desk: before, aside } = solving.now;
  // What the file and the server can give again is not put aside, since the browser has little room.
  const slim = { photo: null, findings: null, report: null };
  const desks = before?.source ? [{ ...before, ...slim, source: { ...before.source, content: null } }, ...aside] : aside;
  const left = desks.find((desk) => desk.source?.read === source?.read);
  const photo = !left || alike(left.asRead, reading.puzzle.grid) ? reading.photo : null;
  const desk = { ...(left ?? newDesk(reading, source)), source, photo };
  return { desk, aside: desks.filter((other) => other !== left) };
}

/** @type {(reading: Reading, source: Source | null) => void} */
export function openFile(reading, source) {
  const { desk, aside } = desksFor(reading, source);
  const shown = desk.shown.all && !solving.now.spoil ? HIDDEN : desk.shown;
  solving.step("opening a puzzle", { screen: "desk", desk: { ...desk, shown }, aside });
}

/**
 * Another puzzle of the same file is solved under the same rules.
 * @param {Desk} before
 * @param {Reading} reading
 * @param {Source} source
 */
export function turnTo({ rules }, reading, source) {
  const { desk, aside } = desksFor(reading, source);
  solving.step("turning to another puzzle", { screen: "desk", desk: { ...desk, rules }, aside });
}

/**
 * @param {Reading} reading
 * @param {Source | null} source
 * @param {string} read  the text that it was made from. Anything typed since then stays in the box
 */
export function openText(reading, source, read) {
  const text = solving.now.text === read ? "" : solving.now.text;
  solving.step("solving the text", { screen: "desk", ...desksFor(reading, source), text });
}

/** @type {typeof openText} */
export const openRewrite = withDesk((desk, reading, _, read) => {
  const rewrite = desk.rewrite?.text === read ? null : desk.rewrite;
  solving.step("solving the text", { screen: "desk" }, { desk: { ...rewritten(desk, reading), rewrite } });
});

/**
 * The desk with its puzzle as edited. A photo and its doubts stay for as long as the grid still fits them.
 * @param {Desk} desk
 * @param {Reading} reading
 * @returns {Partial<Desk>}
 */
function rewritten(desk, reading) {
  const { photo, doubts, asRead } = desk;
  if (alike(asRead, reading.puzzle.grid)) return { ...laidOut(reading), photo, doubts, asRead };
  const lost = photo ? ["The grid no longer fits the photo, so that is put away. Undo brings it back."] : [];
  return { ...laidOut(reading), notes: [...reading.notes, ...lost] };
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
  stepOnDesk("correcting a letter", { puzzle: { ...puzzle, grid } });
}

export const acceptDoubts = () => stepOnDesk("accepting the letters", { doubts: [] });

/** @type {(desk: Desk, changes: Partial<Desk["rules"]>) => void} */
export const changeRules = ({ rules }, changes) => stepOnDesk("changing the rules", { rules: { ...rules, ...changes } });

export const editList = (/** @type {Desk} */ { puzzle }) => solving.change(deskWith({ draft: textOf(puzzle) }));

export const editDraft = (/** @type {{draft?: string, findsAll?: boolean}} */ changes) =>
  solving.change(deskWith(changes));

export const dropDraft = () => stepOnDesk("cancelling the list", { draft: null });

/**
 * @param {Desk} desk
 * @param {WordList} list
 * @param {string | null} ownList
 */
export function useList(desk, { words, clues, notes: listNotes }, ownList = null) {
  const kept = new Set(words);
  const gone = new Set(desk.puzzle.words.filter((word) => !kept.has(word)));
  const [puzzle, notes] = [{ ...desk.puzzle, words, clues }, desk.notes.flatMap((note) => noteWithout(note, gone))];
  const changes = { puzzle, notes, listNotes, ownList, draft: null, lit: null };
  solving.step("changing the list", { screen: "desk" }, { desk: changes });
}

/**
 * A note that ends by naming words stops naming those that are gone, and goes with the last of them.
 * @param {string} note
 * @param {Set<string>} gone
 */
function noteWithout(note, gone) {
  const [, about, names] = note.match(/^(.*?: )(.*)\.$/) ?? [];
  if (!names) return [note];
  const left = names.split(", ").filter((name) => !gone.has(name));
  return left.length > 0 ? [`${about}${left.join(", ")}.`] : [];
}

/**
 * The dictionary's words take the list's place, and whatever the user typed waits beside them.
 * @type {(desk: Desk, list: WordList) => void}
 */
export const useDiscovered = (desk, list) =>
  useList(desk, list, desk.ownList === null ? desk.draft : keepLines(desk.ownList, textOf(desk.puzzle), desk.draft));

/**
 * A word that was on the old list too keeps its clue, unless the file has another.
 * @type {(desk: Desk, list: WordList) => void}
 */
export const useListFromFile = (desk, list) =>
  useList(desk, { ...list, clues: { ...desk.puzzle.clues, ...list.clues } });

// Showing the answers

/** @param {Desk} desk */
export function toggleAll({ shown }) {
  if (shown.all) solving.step("hiding all", unspoilt(), { desk: { shown: HIDDEN, lit: null } });
  else stepOnDesk("revealing all", { shown: { all: true, except: [] }, lit: null });
}

/**
 * @param {Desk} desk
 * @param {string} word
 */
export function toggleWord(desk, word) {
  const { all, except } = desk.shown;
  const shown = { all, except: except.includes(word) ? except.filter((other) => other !== word) : [...except, word] };
  stepOnDesk(`${isShown(desk, word) ? "hiding" : "revealing"} ${word}`, { shown, lit: null });
}

/** @type {(desk: Desk, word: string, level: number) => void} */
export const askHint = ({ hints }, word, level) =>
  stepOnDesk(`a hint for ${word}`, { hints: [...hints.filter((hint) => hint.word !== word), { word, level }] });

export const light = (/** @type {Lit | null} */ lit) => solving.change(deskWith({ lit }));

export const showPhoto = (/** @type {boolean} */ onPhoto) => solving.change(deskWith({ onPhoto }));

// What the server has worked out

export const keepFindings = (/** @type {Findings} */ findings) => solving.change(deskWith({ findings }));

export const keepReport = (/** @type {Report} */ report) => solving.change(deskWith({ report }));
