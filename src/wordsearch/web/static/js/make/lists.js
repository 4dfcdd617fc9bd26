// @ts-check
// Where the words come from: the box, a theme, a file's list, or the lists of a book.

/** @import { Columns, ListOptions } from "../api.js" */
/** @import { Choices } from "../types.js" */
import { Refusal, readLists, readTable } from "../api.js";
import { $, html, showText } from "../dom.js";
import { showNotes } from "../feedback.js";
import { optionForm } from "../file-options.js";
import { addOptions, onFiles } from "../forms.js";
import { Lane } from "../lanes.js";
import { watch } from "../store.js";
import { typedFile } from "../typed-list.js";
import { counted } from "../wording.js";
import { columnPicker } from "./columns.js";
import { dropBook, making, takeBook, takeList, takeTheme } from "./state.js";

const THEME_WORDS = 14;
const PAUSE = 400; // milliseconds

const [summaryLane, tableLane] = [new Lane(), new Lane()];
let pause = 0;
/** @type {File[]} */
let offered = [];

/**
 * @param {Choices["themes"]} themes
 * @param {Lane} lane
 */
export function startLists(themes, lane) {
  const [theme, picker] = [$("make-theme", HTMLSelectElement), $("list-files", HTMLInputElement)];
  addOptions(theme, Object.keys(themes));
  theme.onchange = () => theme.value && takeTheme(theme.value, sample(themes[theme.value]));
  watch(
    () => [making.now.recipe.words, making.now.book],
    () => explainBox(lane),
  );
  $("pick-lists").onclick = () => picker.click();
  onFiles(picker, (files) => takeFiles(lane, files));
  $("drop-book").onclick = dropBook;
  watch(() => [making.now.book], drawBook);
  watch(
    () => [making.now.theme, making.now.notes],
    () => {
      theme.value = making.now.theme;
      showNotes($("recipe-notes"), making.now.notes);
    },
  );
}

/**
 * One list goes into the box, where it can be edited. Several are a book.
 * @param {Lane} lane
 * @param {File[]} files
 * @param {ListOptions} options
 */
export function takeFiles(lane, files, options = {}) {
  const offerEncoding = (/** @type {unknown} */ error) => {
    if (error instanceof Refusal && error.option === "encoding") {
      error.offers.push(optionForm("encoding", ({ encoding }) => takeFiles(lane, files, { encoding })));
    }
    throw error;
  };
  const source = files.length > 1 ? counted(files.length, "file") : files[0].name;
  const language = making.now.recipe.language || undefined;
  clearTimeout(pause);
  if (!options.word_column && !options.clue_column && !options.title_column) offerColumns(lane, files, options);
  lane.ask(
    $("pick-lists"),
    (signal) => readLists(files.toSorted(byName), { ...options, language }, signal).catch(offerEncoding),
    ({ lists, notes, summary }) => {
      if (lists.length > 1) takeBook({ source, lists }, notes);
      else takeList({ ...lists[0], notes });
      // These words came from the files, whose table stays on offer.
      clearTimeout(pause);
      showText($("list-summary"), summary);
    },
  );
}

/**
 * @param {Lane} lane
 * @param {File[]} files
 * @param {ListOptions} options
 */
function offerColumns(lane, files, { encoding }) {
  const pick = (/** @type {Columns} */ columns) => takeFiles(lane, files, { encoding, ...columns });
  const show = (/** @type {string[][]} */ rows) => {
    // The user's choices stay for as long as the table does.
    if (offered === files && !$("list-columns").hidden) return;
    offered = files;
    $("list-columns").replaceChildren(...columnPicker(rows, pick));
    $("list-columns").hidden = rows.length === 0;
  };
  tableLane.ask($("list-columns"), (signal) => readTable(files[0], encoding, signal).catch(() => []), show);
}

/**
 * Once the typing pauses, say what the server makes of the box.
 * @param {Lane} lane
 */
function explainBox(lane) {
  const { book, recipe } = making.now;
  clearTimeout(pause);
  summaryLane.drop();
  pause = setTimeout(() => {
    const files = [typedFile(book ? "" : recipe.words)];
    offerColumns(lane, files, {});
    const summarise = async (/** @type {AbortSignal} */ signal) => {
      if (book || !recipe.words.trim()) return "";
      return (await readLists(files, { language: recipe.language || undefined }, signal)).summary;
    };
    const show = (/** @type {string} */ summary) => showText($("list-summary"), summary);
    summaryLane.ask($("list-summary"), (signal) => summarise(signal).catch((error) => error.message), show);
  }, PAUSE);
}

/**
 * A picker gives its files in any order. Here week2 comes before week10.
 * @type {(one: File, other: File) => number}
 */
const byName = (one, other) => one.name.localeCompare(other.name, undefined, { numeric: true });

function drawBook() {
  const { book } = making.now;
  $("book").hidden = !book;
  $("make-words").hidden = Boolean(book);
  $("make-text", HTMLTextAreaElement).required = !book;
  if (!book) return;
  $("book-summary").textContent = `${counted(book.lists.length, "list")} from ${book.source}`;
  const items = book.lists.map(({ title, words }) =>
    html("li", {}, html("bdi", {}, title ?? "Untitled"), " ", html("small", {}, counted(words.length, "word"))),
  );
  $("book-lists").replaceChildren(...items);
}

/** @param {string[]} words */
function sample(words) {
  const shuffled = words.map((word) => ({ word, rank: Math.random() })).sort((one, other) => one.rank - other.rank);
  return shuffled
    .slice(0, THEME_WORDS)
    .map(({ word }) => word)
    .sort();
}
