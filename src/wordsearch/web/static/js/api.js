// @ts-check
// The server. It alone knows what counts as a match.

/** @import { Choices, Grid, Reading, TitledList, WordList } from "./types.js" */
import { optionIn, reworded } from "./advice.js";
import { base64Of } from "./base64.js";
import { Problem } from "./feedback.js";

/** @typedef {{puzzle?: string, page?: string, encoding?: string}} FileOptions */
/** @typedef {{word_column?: string, clue_column?: string, title_column?: string}} Columns */
/** @typedef {Columns & {encoding?: string, language?: string}} ListOptions */

export class Unreachable extends Problem {}

/** The server's reason for not doing something, with the `option` for reading a file that it advises. */
export class Refusal extends Problem {
  /** @param {string} detail */
  constructor(detail) {
    super(reworded(detail));
    this.option = optionIn(detail);
  }
}

const TO_RESTART = {
  own: "Run “wordsearch serve” again",
  shared:
    "Check that you are on its network. If it has stopped, start it again with sharing, open its new QR code or " +
    "address in this browser, and come back here",
};

/** @type {keyof typeof TO_RESTART} */
let server = "own";

/**
 * The body of the reply.
 * @param {string} path
 * @param {RequestInit} options
 * @param {"json" | "blob"} form
 */
async function call(path, options, form = "json") {
  const unreachable = () => {
    throw new Unreachable(`The server does not answer. ${TO_RESTART[server]}; nothing on this page is lost.`);
  };
  const response = await fetch(`api/${path}`, options).catch(unreachable);
  if (response.headers.has("Wordsearch-Shared")) server = "shared";
  if (response.ok) return response[form]().catch(unreachable);
  const { detail } = await response.json().catch(() => ({}));
  if (detail && response.status === 403) throw new Unreachable(reworded(detail));
  if (detail) throw new Refusal(detail);
  throw new Unreachable(`The server failed with status ${response.status}. Its terminal says why.`);
}

/** @type {(question: object, signal: AbortSignal) => RequestInit} */
const asking = (question, signal) => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(question),
  signal,
});

/** @type {(path: string, question: object, signal: AbortSignal) => Promise<any>} */
export const post = (path, question, signal) => call(path, asking(question, signal));

/** @type {(path: string, question: object, signal: AbortSignal) => Promise<Blob>} */
export const getFile = (path, question, signal) => call(path, asking(question, signal), "blob");

let largest = Infinity;

/**
 * What the server offers. Its limit on uploads is heeded here, since a browser hides a reply that comes early.
 * @param {AbortSignal} signal
 * @returns {Promise<Choices>}
 */
export async function getChoices(signal) {
  const choices = await call("choices", { signal });
  largest = choices.request_bytes;
  return choices;
}

/** @type {(signal: AbortSignal) => Promise<string[]>} */
export const getFonts = (signal) => call("fonts", { signal });

/**
 * @param {{name: string, size: number}} file
 * @param {number} limit
 */
function enforceSize({ name, size }, limit) {
  if (size <= limit) return;
  const remedy = "The wordsearch command takes far larger files.";
  throw new Problem(`Too many bytes in ${name}: the page takes ${Math.floor(limit / 1e6)} MB. ${remedy}`);
}

/**
 * @param {File} file
 * @param {FileOptions} options
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
export async function readPuzzle(file, options, signal) {
  enforceSize(file, largest);
  const query = new URLSearchParams(Object.entries({ name: file.name, ...options }).filter(([, value]) => value));
  return call(`read?${query}`, { method: "POST", body: file, signal });
}

/**
 * @param {File} file
 * @param {{encoding?: string, grid?: Grid}} options
 * @param {AbortSignal} signal
 * @returns {Promise<WordList>}
 */
export async function readWords(file, options, signal) {
  enforceSize(file, largest / 2); // base64 and the grid take up the rest
  return post("words", { content: await base64Of(file), name: file.name, ...options }, signal);
}

/**
 * @param {File[]} files
 * @param {ListOptions} options
 * @param {AbortSignal} signal
 * @returns {Promise<{lists: TitledList[], notes: string[], summary: string}>}
 */
export async function readLists(files, options, signal) {
  const size = files.reduce((total, file) => total + file.size, 0);
  enforceSize({ name: files.length > 1 ? "these files" : files[0].name, size }, largest / 2);
  const sent = await Promise.all(files.map(async (file) => ({ content: await base64Of(file), name: file.name })));
  return post("lists", { files: sent, ...options }, signal);
}

/**
 * The first rows of a list that has columns.
 * @param {File} file
 * @param {string | undefined} encoding
 * @param {AbortSignal} signal
 * @returns {Promise<string[][]>}
 */
export async function readTable(file, encoding, signal) {
  enforceSize(file, largest / 2);
  return (await post("table", { content: await base64Of(file), name: file.name, encoding }, signal)).rows;
}

/** The paper that is usual where the user lives. A browser's language may be "C", which `Intl.Locale` refuses. */
export const usualPaper = () => (/-(US|CA|MX)\b/i.test(navigator.language) ? "letter" : "a4");
