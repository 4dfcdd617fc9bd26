// @ts-check
// The Make view's part of the state, and every action on it.

/** @import { Previews, TitledList, WordList } from "../types.js" */
import { Part } from "../store.js";
import { textOf } from "../typed-list.js";
import { capitalised } from "../wording.js";

/** The form's fields that are the library's `SheetOptions`, by name. */
export const SHEET = {
  language: "",
  case: "",
  paper: "",
  list: "",
  font: "",
  large_print: false,
  layout: "worksheet",
  author: "",
  keys_per_page: "",
  no_title: false,
  front: "",
};

/** All of the form's fields. */
export const BLANK = {
  title: "",
  words: "",
  size: "",
  level: "medium",
  shape: "",
  message: "",
  keep_accents: false,
  forbid: "",
  bonus: "",
  filler: "",
  count: "",
  also_easy: false,
  also_medium: false,
  also_hard: false,
  ...SHEET,
};

/**
 * @typedef {typeof BLANK} Recipe
 * @typedef {{source: string, lists: TitledList[]}} Book  Several lists, and where they came from
 * @typedef {Previews & {recipe: Recipe, book: Book | null, seed: number}} Made
 *
 * @typedef {object} Making
 * @property {Recipe} recipe
 * @property {Book | null} book  It stands in for the typed words, which wait behind it
 * @property {string} theme  that the words came from, for as long as they are untouched
 * @property {string[]} notes  on how the words were read
 * @property {Made | null} made
 * @property {number} shown  the index of the made puzzle that is in view
 * @property {boolean} showsAnswers
 */

/** @type {Making} */
const initial = { recipe: BLANK, book: null, theme: "", notes: [], made: null, shown: 0, showsAnswers: false };

export const making = new Part("make", initial);

/** @param {Partial<Recipe>} changes */
export function editRecipe(changes) {
  making.change({ recipe: { ...making.now.recipe, ...changes }, ...("words" in changes && { theme: "", notes: [] }) });
}

/**
 * The form, with the title that comes with new words. A title of the user's own stays.
 * @param {string} title
 */
function retitled(title) {
  const { recipe, theme } = making.now;
  return recipe.title && recipe.title.toLowerCase() !== theme ? recipe : { ...recipe, title };
}

/**
 * @param {string} theme
 * @param {string[]} words
 */
export function takeTheme(theme, words) {
  const changes = { theme, book: null, notes: [], recipe: { ...retitled(capitalised(theme)), words: words.join("\n") } };
  // Leafing through the themes is one step, so one undo brings the user's own words back.
  if (making.now.theme) making.change(changes);
  else making.step("taking a theme", changes);
}

/** @param {WordList & {title?: string | null}} list */
export function takeList(list) {
  const recipe = { ...retitled(list.title ?? ""), words: textOf(list) };
  making.step("changing the list", { theme: "", book: null, notes: list.notes, recipe });
}

/**
 * @param {Book} book
 * @param {string[]} notes
 */
export function takeBook(book, notes) {
  making.step("changing the list", { theme: "", book, notes, recipe: retitled("") });
}

export const dropBook = () => making.step("putting the lists away", { book: null, notes: [] });

/** @param {Made} made */
export function keepMade(made) {
  making.step("making a puzzle", { made, shown: making.now.shown < made.previews.length ? making.now.shown : 0 });
}

export const turnTo = (/** @type {number} */ shown) => making.change({ shown });

export const showAnswers = (/** @type {boolean} */ showsAnswers) => making.change({ showsAnswers });

/** What was made, unless the form has changed since. */
export function upToDate() {
  const { made, recipe, book } = making.now;
  return made?.book === book && JSON.stringify(made.recipe) === JSON.stringify(recipe) ? made : null;
}
