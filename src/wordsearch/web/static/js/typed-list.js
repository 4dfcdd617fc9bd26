// @ts-check
// A word list in a text box. The server reads it, by the same rules as a file.

/** @import { Clues } from "./types.js" */
import { clueOf } from "./puzzles.js";

const PLAIN = /^[\p{L}\p{M}][\p{L}\p{M}'’-]*( [\p{L}\p{M}'’-]+){0,3}$/u;

export const typedFile = (/** @type {string} */ text) => new File([text], "the list");

/**
 * Quotes keep an entry whole, where its signs or its place at the top might have it read otherwise.
 * @param {{words: string[], clues?: Clues}} list
 */
export function textOf(list) {
  const lines = list.words.map((word, index) => {
    const clue = clueOf(list, word);
    const mayBeATitle = index === 0 && !clue && word.includes(" ");
    const entry = PLAIN.test(word) && !mayBeATitle ? word : `"${word.replaceAll('"', '""')}"`;
    return (clue ? `${entry}: ${clue}` : entry).replaceAll("\n", " ");
  });
  return lines.join("\n");
}
