// @ts-check
// One race as a value, and what can be told from it. It knows nothing of the screen.

/** @import { Plan, Position, Puzzle, Rules } from "../types.js" */
import { clueOf, same } from "../puzzles.js";
import { text } from "../texts.js";

/**
 * @typedef {object} Offer  A puzzle to race on
 * @property {Puzzle} puzzle
 * @property {Rules} [rules]
 * @property {string} [level]  if it was made here
 * @property {string | null} [list]  what the player is shown: words, clues, both or none
 * @property {string | null} [language]  of a file that is made of it
 * @property {string | null} [message]  that its maker hid, to be shown at the end
 * @property {string | null} [leftovers]  letters that may be a message or mere filler, and are shown on request
 * @property {boolean} [invited]  whether a friend sent it
 * @property {number | null} [friend]  their time
 * @property {number | null} [challenger]  the time that they were answering
 * @property {boolean} [watching]  whether to show the computer's search from the start
 *
 * @typedef {{algorithm: string, pace: string}} Opponent
 * @typedef {Offer & Opponent} Terms
 * @typedef {Opponent & {friend: number | null, challenger: number | null}} Challenge
 * @typedef {{index: number, start: Position, end: Position}} Run  where the listed word of this index lies
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {Terms} terms
 * @property {Plan} plan
 * @property {number} elapsed  seconds
 * @property {(Run & {at: number})[]} finds  the player's
 * @property {boolean} paused
 * @property {boolean} watching
 * @property {boolean} enlarged  whether the grid is drawn for a finger, and scrolls
 * @property {{counts: boolean, isRecord: boolean} | null} ending
 */

export const FULL_SPEED = "full";
export const ALONE = "alone";

export const hasRival = (/** @type {Game} */ { terms }) => terms.pace !== ALONE;

export const isSlowed = (/** @type {Opponent} */ { pace }) => pace !== ALONE && pace !== FULL_SPEED;

export const opponentName = (/** @type {Opponent} */ opponent) =>
  text(opponent.pace) + (isSlowed(opponent) ? ` · ${text(opponent.algorithm)}` : "");

/** @type {(game: Game, index: number) => Game["finds"][number] | undefined} */
export const findOf = ({ finds }, index) => finds.find((find) => find.index === index);

export const isComplete = (/** @type {Game} */ { finds, plan }) => finds.length === plan.words.length;

/**
 * Every listed word that lies between two cells, either way round.
 * @param {Game} game
 * @param {Position} one
 * @param {Position} other
 * @returns {Run[]}
 */
export function runsBetween({ plan }, one, other) {
  return plan.words.flatMap(({ places }, index) => {
    const found = places.find(([start, end]) =>
      same(start, one) ? same(end, other) : same(start, other) && same(end, one),
    );
    return found ? [{ index, start: found[0], end: found[1] }] : [];
  });
}

/**
 * The word's clue, if it has one that the player is shown.
 * @type {(game: Game, word: string) => string | undefined}
 */
export const clueFor = ({ terms }, word) =>
  terms.list === "words" || terms.list === "none" ? undefined : clueOf(terms.puzzle, word);

export const hasClues = (/** @type {Game} */ game) => game.plan.words.some(({ word }) => clueFor(game, word));

/**
 * What the player is told of a word that is still to find.
 * @param {Game} game
 * @param {string} word
 */
export function promptFor(game, word) {
  const [{ list }, clue] = [game.terms, clueFor(game, word)];
  if (list === "none") return text("a_word");
  return clue && list === "both" ? `${word}: ${clue}` : (clue ?? word);
}

export const rivalFinds = (/** @type {Game} */ game) =>
  game.plan.words.filter(({ at }) => hasRival(game) && at <= game.elapsed);

/**
 * The word that the computer is seeking, unless it is after all of them at once.
 * @param {Game} game
 */
export function rivalSeeks({ plan, elapsed }) {
  const [, index] = plan.sought.findLast(([look]) => look <= (elapsed / plan.seconds) * plan.looks) ?? [];
  return index == null ? null : plan.words[index].word;
}

/** The cell that the computer is looking at, if it is still searching. */
export const rivalEye = (/** @type {Game} */ { plan, elapsed }) =>
  plan.eye[Math.floor((elapsed / plan.seconds) * plan.eye.length)];
