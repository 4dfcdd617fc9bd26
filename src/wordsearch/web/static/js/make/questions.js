// @ts-check
// The form in the server's terms: the question that makes the puzzles, and the one that prints them.

/** @import { TitledList } from "../types.js" */
/** @import { Made, Recipe } from "./state.js" */
import { usualPaper } from "../api.js";
import { SHEET } from "./state.js";

/**
 * @param {Recipe} recipe
 * @param {TitledList[]} lists
 * @param {number} seed
 */
export function toMake(recipe, lists, seed) {
  const { title, size, level, shape, message, keep_accents } = recipe;
  const forbid = recipe.forbid.split(/[\n,]/).filter((word) => word.trim());
  const design = filledIn({ title, size, level, shape, message, keep_accents, count: Number(recipe.count) });
  return { ...design, ...printing(recipe), lists, forbid, seed };
}

/** @param {Made} made */
export function toPrint({ previews, book_title, recipe }) {
  const puzzles = previews.map(({ puzzle, directions }) => ({ ...puzzle, directions }));
  return { ...printing(recipe), ...filledIn({ message: recipe.message }), puzzles, book_title };
}

export const paperOf = (/** @type {Recipe} */ recipe) => recipe.paper.trim().toLowerCase() || usualPaper();

/** @param {Recipe} recipe */
function printing(recipe) {
  const fields = Object.fromEntries(Object.entries(recipe).filter(([name]) => name in SHEET));
  return filledIn({ ...fields, paper: paperOf(recipe), keys_per_page: Number(recipe.keys_per_page) });
}

/**
 * An empty field leaves its choice to the server.
 * @param {Record<string, string | number | boolean>} fields
 */
function filledIn(fields) {
  const tidy = (/** @type {unknown} */ value) => (typeof value === "string" ? value.trim() : value);
  const entries = Object.entries(fields).map(([name, value]) => [name, tidy(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}
