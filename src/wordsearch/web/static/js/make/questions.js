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
  const { title, size, shape, message, filler, keep_accents } = recipe;
  const design = filledIn({ title, size, shape, message, filler, keep_accents, count: Number(recipe.count) });
  const [forbid, bonus] = [recipe.forbid, recipe.bonus].map(wordsIn);
  return { ...design, ...printing(recipe), level: levelsOf(recipe), lists, forbid, bonus, seed };
}

const wordsIn = (/** @type {string} */ text) => text.split(/[\n,]/).filter((word) => word.trim());

/**
 * From the easiest to the hardest, which is the order in which each list's puzzles come.
 * @param {Recipe} recipe
 */
export function levelsOf(recipe) {
  const also = { easy: recipe.also_easy, medium: recipe.also_medium, hard: recipe.also_hard };
  return Object.entries(also).flatMap(([level, isWanted]) => (isWanted || level === recipe.level ? [level] : []));
}

/** @param {Made} made */
export function toPrint({ previews, book_title, recipe }) {
  const puzzles = previews.map(({ puzzle, directions }) => ({ ...puzzle, directions }));
  return { ...printing(recipe), ...filledIn({ message: recipe.message }), puzzles, book_title };
}

export const paperOf = (/** @type {Recipe} */ recipe) => recipe.paper.trim().toLowerCase() || usualPaper();

/** @param {Recipe} recipe */
export function printing(recipe) {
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
