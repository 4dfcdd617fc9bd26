// @ts-check
// Small facts about puzzles and their cells.

/** @import { Clues, Ends, Grid, Position, Puzzle } from "./types.js" */

const ALIKE = 0.75; // of the letters. Two unrelated grids share about one in fifteen

/** @type {(one: Position, other: Position) => boolean} */
export const same = (one, other) => one[0] === other[0] && one[1] === other[1];

/** @type {(grid: Grid, position: Position) => string} */
export const letterAt = (grid, [row, column]) => grid[row - 1][column - 1];

export const isBlank = (/** @type {string} */ letter) => /^[ _]$/.test(letter);

/** The listed words and then the bonus words, each once. */
export const hiddenIn = (/** @type {Puzzle} */ { words, bonus = [] }) => [...new Set([...words, ...bonus])];

export const cellCount = (/** @type {Grid} */ grid) => grid.length * grid[0].length;

/** @type {(one: Grid, other: Grid) => boolean} */
const sameSize = (one, other) => one.length === other.length && one[0].length === other[0].length;

/**
 * Whether these are one grid, but for a few corrections.
 * @param {Grid} one
 * @param {Grid} other
 */
export function alike(one, other) {
  if (!sameSize(one, other)) return false;
  const others = other.flat();
  const agreeing = one.flat().flatMap((letter, index) => (isBlank(letter) ? [] : [letter === others[index]]));
  return agreeing.filter(Boolean).length >= ALIKE * agreeing.length;
}

/**
 * The cells of a straight line.
 * @param {Ends} ends
 */
export function cellsBetween([[row, column], [toRow, toColumn]]) {
  const [down, right] = [toRow - row, toColumn - column];
  const length = Math.max(Math.abs(down), Math.abs(right)) + 1;
  return Array.from({ length }, (_, step) => [row + step * Math.sign(down), column + step * Math.sign(right)]);
}

/**
 * A word's clue, if it has one. Every object has a "constructor", which is no clue.
 * @type {(list: {clues?: Clues}, word: string) => string | undefined}
 */
export const clueOf = ({ clues }, word) => (clues && Object.hasOwn(clues, word) ? clues[word] : undefined);
