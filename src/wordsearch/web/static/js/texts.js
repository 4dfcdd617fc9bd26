// @ts-check
// What the grid and the race say, in the puzzle's language. The texts are the `[play]` table of a language's file.

import { all } from "./dom.js";

/** @type {Record<string, string>} */
let texts = {};

/**
 * Take these texts, and give each element the one that its `data-text` or `data-label` names.
 * @param {Record<string, string>} given
 */
export function useTexts(given) {
  texts = given;
  for (const element of all("[data-text]")) element.textContent = text(element.dataset.text ?? "");
  for (const element of all("[data-label]")) element.ariaLabel = text(element.dataset.label ?? "");
}

/** @type {(name: string, values?: Record<string, string | number>) => string} */
export const text = (name, values = {}) => texts[name].replace(/\{(\w+)\}/g, (whole, key) => `${values[key] ?? whole}`);

export const placeText = (/** @type {number[]} */ [row, column]) => text("place", { row, column });
