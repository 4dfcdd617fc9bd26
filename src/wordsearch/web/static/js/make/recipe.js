// @ts-check
// The Make view's form, and asking the server for the puzzles that it describes.

/** @import { Choices, Previews } from "../types.js" */
/** @import { Made, Making } from "./state.js" */
import { post, readLists } from "../api.js";
import { $ } from "../dom.js";
import { moveFocus } from "../focus.js";
import { addOptions, bindForm, onSubmit } from "../forms.js";
import { Lane } from "../lanes.js";
import { watch } from "../store.js";
import { typedFile } from "../typed-list.js";
import { startLists, takeFiles } from "./lists.js";
import { startOptions } from "./options.js";
import { levelsOf, toMake } from "./questions.js";
import { remedyOffer } from "./remedies.js";
import { editRecipe, keepMade, making, upToDate } from "./state.js";

const SEEDS = 1_000_000;

const lane = new Lane(making);

/** @param {Choices} choices */
export function startRecipe(choices) {
  const form = $("recipe", HTMLFormElement);
  addOptions($("make-level"), choices.levels);
  addOptions($("make-shape"), choices.shapes);
  startOptions(choices);
  startLists(choices.themes, lane);
  bindForm(form, () => making.now.recipe, editRecipe);
  onSubmit(form, () => make($("make-puzzle"), newSeed(), bringIntoView));
  watch(() => [making.now.recipe, making.now.book], drawOutcome);
}

export const receiveInMake = (/** @type {File[]} */ files) => takeFiles(lane, files);

/** Say what the form will make. */
function drawOutcome() {
  const { recipe, book } = making.now;
  const areMany = Boolean(book) || Number(recipe.count) > 1 || levelsOf(recipe).length > 1;
  const isBook = areMany && recipe.layout === "book";
  const keysShare = recipe.keys_per_page ? areMany && Number(recipe.keys_per_page) > 1 : isBook;
  $("make-puzzle").textContent = `Make the ${isBook ? "book" : areMany ? "puzzles" : "puzzle"}`;
  $("small-keys").hidden = !(recipe.large_print && keysShare);
}

function bringIntoView() {
  // Someone who has gone on typing keeps their place.
  if (!(upToDate() && moveFocus($("made-title"), { preventScroll: true }))) return;
  // As much of the puzzle as there is room for, and in any case its head.
  for (const id of ["made", "made-title"]) $(id).scrollIntoView({ block: "nearest" });
}

/**
 * Use what the form describes, which is first made anew if the form has changed.
 * The seed stays, so another paper or font gives the same grid wherever that fits.
 * @param {HTMLElement} control
 * @param {(made: Made) => void} use
 */
export function withMade(control, use) {
  const made = upToDate();
  if (made) use(made);
  else if ($("recipe", HTMLFormElement).reportValidity()) make(control, making.now.made?.seed ?? newSeed(), use);
}

const newSeed = () => Math.floor(Math.random() * SEEDS);

/**
 * @param {HTMLElement} control
 * @param {number} seed
 * @param {(made: Made) => void} then
 */
function make(control, seed, then) {
  const offerRemedies = remedyOffer((changes) => {
    editRecipe(changes);
    make(control, seed, then); // a remedy was tried with this seed
  });
  lane.ask(
    control,
    (signal) => madeFrom(making.now, seed, signal).catch(offerRemedies),
    (made) => {
      keepMade(made);
      then(made);
    },
  );
}

/**
 * @param {Making} state
 * @param {number} seed
 * @param {AbortSignal} signal
 * @returns {Promise<Made>}
 */
async function madeFrom({ recipe, book }, seed, signal) {
  const options = { language: recipe.language || undefined };
  const { lists, notes } = book ? { ...book, notes: [] } : await readLists([typedFile(recipe.words)], options, signal);
  /** @type {Previews} */
  const reply = await post("make", toMake(recipe, lists, seed), signal);
  return { ...reply, notes: [...notes, ...reply.notes], recipe, book, seed };
}
