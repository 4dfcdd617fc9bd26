// @ts-check
// The Make view's part of the state, and every action on it.

/** @import { Previews, TitledList, WordList } from "../types.js" */
import { Part } from "../store.js";
import { textOf } from "../typed-list.js";
import { keepLines, keepTyped } from "../typing.js";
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
 * @property {{title: string, words: string[]} | null} titled  the list that gave the title, unless the user typed it
 * @property {string[]} notes  on how the words were read
 * @property {Made | null} made
 * @property {number} shown  the index of the made puzzle that is in view
 * @property {boolean} showsAnswers
 */

/** @type {Making} */
const initial = {
  recipe: BLANK,
  book: null,
  theme: "",
  titled: null,
  notes: [],
  made: null,
  shown: 0,
  showsAnswers: false,
};

export const making = new Part("make", initial, { title: keepTyped, words: keepLines });

/** @param {Partial<Recipe>} changes */
export function editRecipe(changes) {
  const recipe = { ...making.now.recipe, ...changes };
  if (changes.words === undefined) return making.change({ recipe });
  const typed = changes.words.toLowerCase();
  const isNewList = typed.trim() && !making.now.titled?.words.some((word) => typed.includes(word.toLowerCase()));
  if (isNewList && !hasOwnTitle()) recipe.title = "";
  return making.change({ recipe, theme: "", notes: [] });
}

function hasOwnTitle() {
  const { recipe, titled } = making.now;
  return Boolean(recipe.title) && recipe.title !== titled?.title;
}

/**
 * New words bring their own title, or none. A title that the user typed stays.
 * @param {string} label
 * @param {Partial<Making>} changes
 * @param {TitledList} list
 */
function takeWords(label, changes, list) {
  const words = changes.book ? {} : { words: textOf(list) };
  const titled = hasOwnTitle() ? null : { title: list.title ?? "", words: list.words };
  const recipe = titled ? { ...words, title: titled.title } : words;
  making.step(label, { theme: "", book: null, notes: [], titled, ...changes }, { recipe });
}

/**
 * @param {string} theme
 * @param {string[]} words
 */
export function takeTheme(theme, words) {
  const label = "taking a theme";
  // Leafing through the themes is one step, so one undo brings the user's own words back.
  if (making.now.theme && making.timeline.past[0]?.label === label) making.undo();
  takeWords(label, { theme }, { words, clues: {}, title: capitalised(theme) });
}

export const takeList = (/** @type {WordList & TitledList} */ list) =>
  takeWords("changing the list", { notes: list.notes }, list);

/** @type {(book: Book, notes: string[]) => void} */
export const takeBook = (book, notes) => takeWords("changing the list", { book, notes }, { words: [], clues: {} });

/**
 * The form's work, by name, if it holds any.
 * @param {Making} state
 */
export function describeMaking({ recipe, book }) {
  return recipe.title || book?.source || recipe.words.trim().replace(/\s+/g, " ").slice(0, 40) || null;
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
