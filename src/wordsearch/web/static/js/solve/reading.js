// @ts-check
// Having the server read a file. Where it needs a choice, that is offered in place, and for this file alone.

/** @import { FileOptions } from "../api.js" */
/** @import { Grid, Puzzle, Reading, WordList } from "../types.js" */
/** @import { Source } from "./desk.js" */
import { optionIn } from "../advice.js";
import { post, Refusal, readPuzzle, readWords } from "../api.js";
import { button, html } from "../dom.js";
import { optionForm } from "../file-options.js";
import { Lane } from "../lanes.js";
import { alike } from "../puzzles.js";
import { sourceOf } from "./sources.js";
import { openFile, openRewrite, openText, solving, useListFromFile, watchDesk, withDesk } from "./state.js";

const SAMPLE = 40; // words that speak for a list

/** For whatever replaces the puzzle, its list or the text. A reply is too late only once another puzzle is open. */
export const lane = new Lane();
watchDesk(
  (desk) => [desk.asRead],
  () => lane.drop(),
);

/**
 * Open the puzzle in a file.
 * @param {HTMLElement} control
 * @param {File} file
 * @param {FileOptions} options
 * @param {(reading: Reading, source: Source | null) => void} open
 */
export function takeFile(control, file, options = {}, open = openFile) {
  const offerChoice = choiceOffer(control, file, (more) => takeFile(control, file, { ...options, ...more }, open));
  /** @type {(signal: AbortSignal) => Promise<{list: WordList} | {reading: Reading, source: Source | null}>} */
  const read = async (signal) => {
    const asPuzzle = readFile(file, options, signal);
    const list = await listForDesk(file, options, asPuzzle, signal);
    if (list) return { list };
    const reading = await asPuzzle.catch(offerChoice);
    return { reading, source: await sourceOf(file, options, reading) };
  };
  lane.ask(control, read, (got) =>
    "list" in got ? withDesk(useListFromFile)(got.list) : open(got.reading, got.source),
  );
}

/**
 * @param {HTMLElement} control
 * @param {string} text
 */
export function takeText(control, text) {
  const open = solving.now.screen === "rewrite" ? openRewrite : openText;
  takeFile(control, new File([text], "the text"), {}, (reading, source) => open(reading, source, text));
}

/**
 * Take a file as the open puzzle's word list.
 * @param {HTMLElement} control
 * @param {File} file
 * @param {FileOptions} options
 */
export function takeList(control, file, { encoding } = {}) {
  const offerChoice = choiceOffer(control, file, (options) => takeList(control, file, options));
  const grid = solving.now.desk?.puzzle.grid;
  lane.ask(
    control,
    (signal) => readWords(file, { encoding, grid }, signal).catch(offerChoice),
    withDesk(useListFromFile),
  );
}

/**
 * The reading, less its advice on the file's other puzzles: the desk has controls for those.
 * @param {File} file
 * @param {FileOptions} options
 * @param {AbortSignal} signal
 */
export async function readFile(file, options, signal) {
  const reading = await readPuzzle(file, options, signal);
  return { ...reading, notes: reading.notes.filter((note) => optionIn(note) !== "puzzle") };
}

/**
 * What adds to a refusal the control that it calls for, and passes it on.
 * @param {HTMLElement} control
 * @param {File} file
 * @param {(options: FileOptions) => void} retry
 * @returns {(error: unknown) => never}
 */
const choiceOffer = (control, file, retry) => (error) => {
  if (!(error instanceof Refusal)) throw error;
  const { option } = error;
  if (option === "words") {
    const asList = button("Use it as the word list", () => takeList(control, file));
    error.offers.push(solving.now.desk ? asList : html("p", {}, "If it is the word list, open the grid first."));
  } else if (option) {
    error.offers.push(optionForm(/** @type {keyof FileOptions} */ (option), retry));
  }
  throw error;
};

/**
 * The file as a word list, if it is no puzzle by itself and its words are in the grid on the desk.
 * @param {File} file
 * @param {FileOptions} options
 * @param {Promise<Reading>} asPuzzle
 * @param {AbortSignal} signal
 * @returns {Promise<WordList | null>}
 */
async function listForDesk(file, { encoding }, asPuzzle, signal) {
  const grid = solving.now.desk?.puzzle.grid;
  if (!grid) return null;
  try {
    const reading = await asPuzzle.catch((error) => (error.option === "words" ? null : Promise.reject(error)));
    if (reading && (reading.photo || alike(grid, reading.puzzle.grid))) return null;
    if (reading && (await holdsMost(reading.puzzle, signal))) return null;
    const list = await readWords(file, { encoding, grid }, signal);
    if (reading && !isMadeOf(reading.puzzle.grid, list.words)) return null;
    if (!(await holdsMost({ grid, words: list.words }, signal))) return null;
    return { ...list, notes: ["These words are in the open grid, so they were taken as its list.", ...list.notes] };
  } catch {
    return null; // it is no list, and the reading or its refusal stands
  }
}

/**
 * Words of one length pass for a grid's rows.
 * @type {(grid: Grid, words: string[]) => boolean}
 */
const isMadeOf = (grid, words) => grid.some((row) => words.includes(row.join("")));

/**
 * @param {Pick<Puzzle, "grid" | "words">} puzzle
 * @param {AbortSignal} signal
 */
async function holdsMost({ grid, words }, signal) {
  const places = Object.values(await post("solve", { grid, words: words.slice(0, SAMPLE) }, signal));
  return 2 * places.filter(Boolean).length > places.length;
}
