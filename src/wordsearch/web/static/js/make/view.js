// @ts-check
// The Make view. All that was made can be printed, and the puzzle in view handed on or raced on.

/** @import { Choices } from "../types.js" */
/** @import { Made } from "./state.js" */
import { keepWork, offerWork } from "../closed-tabs.js";
import { $ } from "../dom.js";
import { downloadFrom } from "../downloads.js";
import { raceOn } from "../race/served.js";
import { startPreview } from "./preview.js";
import { levelsOf, printing, toPrint } from "./questions.js";
import { startRecipe, withMade } from "./recipe.js";
import { describeMaking, making } from "./state.js";

/** @param {Choices} choices */
export function startMake(choices) {
  startRecipe(choices);
  startPreview();
  keepWork(making, describeMaking);
  offerWork(making, $("make-work"));
  onPress("print", (made, control) => saveSheets(control, made, "pdf"));
  onPress("print-docx", (made, control) => saveSheets(control, made, "docx"));
  onPress("print-png", (made, control) => savePicture(control, made, "png"));
  onPress("print-svg", (made, control) => savePicture(control, made, "svg"));
  onPress("make-playable", (made, control) => {
    const { puzzle, rules, level: _, ...shown } = inView(made);
    downloadFrom(control, "playable", { ...puzzle, ...rules, ...shown }, ".html", puzzle.title ?? made.untitled);
  });
  onPress("make-race", (made) => raceOn(inView(made)));
}

/**
 * @param {string} id
 * @param {(made: Made, control: HTMLElement) => void} use
 */
function onPress(id, use) {
  const control = $(id);
  control.onclick = () => withMade(control, (made) => use(made, control));
}

/**
 * @param {HTMLElement} control
 * @param {Made} made
 * @param {string} format
 */
function saveSheets(control, made, format) {
  const ending = made.previews.length > 1 ? `.${format}` : ` worksheet.${format}`;
  downloadFrom(control, "sheets", { ...toPrint(made), format }, ending, made.recipe.title.trim() || made.untitled);
}

/**
 * The puzzle in view, or its key if the answers are shown.
 * @param {HTMLElement} control
 * @param {Made} made
 * @param {string} format
 */
function savePicture(control, made, format) {
  const { puzzle, rules, list, message } = inView(made);
  const { shown, showsAnswers } = making.now;
  const question = { ...printing(made.recipe), ...puzzle, ...rules, list, message, format, key_only: showsAnswers };
  const name = [made.previews.length > 1 && shown + 1, showsAnswers && "key"].filter(Boolean);
  downloadFrom(control, "worksheet", question, `${["", ...name].join(" ")}.${format}`, puzzle.title ?? made.untitled);
}

/** @param {Made} made */
function inView({ previews, recipe }) {
  const { puzzle, directions } = previews[making.now.shown];
  const levels = levelsOf(recipe);
  const level = levels[making.now.shown % levels.length];
  // A book with clues may hold a list that has none.
  const list = recipe.list === "clues" ? null : recipe.list || null;
  const [language, message] = [recipe.language || null, recipe.message.trim()];
  return { puzzle, rules: { directions }, level, list, language, message };
}
