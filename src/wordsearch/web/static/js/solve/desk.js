// @ts-check
// The open puzzle as a value, and what can be told from it. It knows nothing of the screen.

/** @import { FileOptions } from "../api.js" */
/** @import { Answer, Doubt, Explanation, Fault, Grid, Hint, Photo, Puzzle } from "../types.js" */
import { hiddenIn, letterAt } from "../puzzles.js";

/** The fields of the form of rules, by the names that the server takes. */
export const USUAL_RULES = { directions: "all", wildcard: "", wrap: false, bends: false, strict: false };

/**
 * @typedef {object} Source  A file that holds more than this puzzle
 * @property {string} name
 * @property {string | null} content  in base64, if the browser has room to keep it over a reload
 * @property {string} id
 * @property {FileOptions} options
 * @property {string} read  this puzzle as the file has it, by which it is known under any page and number
 * @property {number} puzzles
 * @property {number} unreadPictures
 *
 * @typedef {{puzzle: Puzzle, text: string, isTyped: boolean}} Rewrite  The text that began as this puzzle
 * @typedef {{word: string, level: number}} HintAsked
 * @typedef {{word: string, fault?: string}} Lit  A word's answer, or the places of its fault of this kind
 * @typedef {{puzzle: Puzzle, rules: typeof USUAL_RULES}} Question
 * @typedef {Question & Explanation & {asked: HintAsked[], hints: (Hint & HintAsked)[]}} Findings
 * @typedef {Question & {faults: Fault[]}} Report
 *
 * @typedef {object} Desk
 * @property {Puzzle} puzzle
 * @property {typeof USUAL_RULES} rules
 * @property {Source | null} source
 * @property {string[]} notes  on the reading
 * @property {string[]} listNotes
 * @property {Grid} asRead  the grid before any correction
 * @property {Doubt[]} doubts
 * @property {Photo | null} photo
 * @property {boolean} onPhoto
 * @property {string | null} draft  the list, while it is being edited
 * @property {string | null} ownList  what was typed, while the dictionary's words stand in its place
 * @property {Rewrite | null} rewrite  the puzzle, while it is being edited as text
 * @property {boolean} findsAll  whether "Find English words" takes the short and nested ones too
 * @property {{all: boolean, except: string[]}} shown
 * @property {HintAsked[]} hints
 * @property {Lit | null} lit  what is shown alone
 * @property {Findings | null} findings  the server's latest, which stay until newer ones come
 * @property {Report | null} report
 *
 * @typedef {object} Entry  A word of the list
 * @property {string} word
 * @property {Answer | undefined} answer  once the server has looked for it
 * @property {boolean} shown
 * @property {(Hint & HintAsked) | undefined} hint
 */

/** @type {(desk: Desk, word: string) => boolean} */
export const isShown = ({ shown }, word) => shown.all !== shown.except.includes(word);

/** @type {(desk: Desk, word: string, fault?: string) => boolean} */
export const isLit = ({ lit }, word, fault) => lit?.word === word && lit.fault === fault;

/** Whether a reply is about the puzzle and rules as they stand. */
export const isCurrent = (/** @type {Question | null} */ reply, /** @type {Desk} */ { puzzle, rules }) =>
  reply?.puzzle === puzzle && reply.rules === rules;

export const rulesOf = (/** @type {Desk} */ { rules }) => ({ ...rules, wildcard: rules.wildcard.trim() || null });

export const questionOf = (/** @type {Desk} */ desk) => ({ ...desk.puzzle, ...rulesOf(desk) });

/**
 * The list comes from the puzzle, so it is whole even when the server is slow or gone.
 * @param {Desk} desk
 * @returns {Entry[]}
 */
export function entriesOf(desk) {
  const answers = new Map(desk.findings?.answers.map((answer) => [answer.word, answer]));
  const hints = new Map(desk.findings?.hints.map((hint) => [hint.word, hint]));
  return hiddenIn(desk.puzzle).map((word) => {
    const answer = answers.get(word);
    return { word, answer, shown: isShown(desk, word), hint: answer?.cells ? hints.get(word) : undefined };
  });
}

/** The doubts about letters that have not been corrected. */
export const openDoubts = (/** @type {Desk} */ { doubts, puzzle, asRead }) =>
  doubts.filter(({ position }) => letterAt(puzzle.grid, position) === letterAt(asRead, position));

export const correctedCells = (/** @type {Desk} */ { puzzle, asRead }) =>
  puzzle.grid.flatMap((row, r) => row.flatMap((letter, c) => (letter === asRead[r][c] ? [] : [[r + 1, c + 1]])));
