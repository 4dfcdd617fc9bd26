// @ts-check
// What was made, a puzzle at a time, with the list that its page or its key prints.

/** @import { Made } from "./state.js" */
import { Board } from "../board/board.js";
import { $, html, showText } from "../dom.js";
import { showNotes } from "../feedback.js";
import { onSubmit } from "../forms.js";
import { hiddenIn } from "../puzzles.js";
import { noteSeen } from "../seen.js";
import { watch } from "../store.js";
import { counted, size } from "../wording.js";
import { paperOf } from "./questions.js";
import { making, showAnswers, turnTo, upToDate } from "./state.js";

const number = () => $("made-number", HTMLInputElement);

export function startPreview() {
  const answers = $("made-key", HTMLInputElement);
  answers.onchange = () => showAnswers(answers.checked);
  $("made-previous").onclick = () => turnTo(making.now.shown - 1);
  $("made-next").onclick = () => turnTo(making.now.shown + 1);
  number().onchange = () => number().reportValidity() && turnTo(number().valueAsNumber - 1);
  onSubmit($("made-stepper", HTMLFormElement), () => {});
  watch(() => [making.now.made, making.now.shown, making.now.showsAnswers], draw);
  watch(
    () => [upToDate()],
    () => {
      $("outdated").hidden = Boolean(upToDate());
    },
  );
}

function draw() {
  const { made, shown, showsAnswers } = making.now;
  $("no-preview").hidden = Boolean(made);
  $("made").hidden = !made;
  $("made-key", HTMLInputElement).checked = showsAnswers;
  if (!made) return;
  const { previews, notes } = made;
  const { puzzle, answers, pupil, key } = previews[shown];
  const sheet = showsAnswers ? key : pupil;
  $("made-title").textContent = sheet.title ?? puzzle.title ?? made.untitled;
  $("made-about").textContent = [size(puzzle.grid), ...factsOf(made)].join(" · ");
  $("made-words").replaceChildren(...sheet.entries.map((text) => html("li", {}, html("bdi", {}, text))));
  showText($("made-foot"), sheet.notes.join(" · "));
  showNotes($("made-notes"), notes);
  drawStepper(shown + 1, previews.length);
  const board = new Board($("make-board"), puzzle.grid);
  if (!showsAnswers) return;
  noteSeen(puzzle.grid);
  for (const [index, cells] of answers.entries()) board.marks.path(cells, { index });
  board.annotate(answers.map((cells, index) => ({ cells, note: `in ${hiddenIn(puzzle)[index]}` })));
}

/** @param {Made} made */
function factsOf({ previews, recipe, book_title }) {
  const paper = paperOf(recipe) === "fit" ? "paper that fits" : `${paperOf(recipe)} paper`;
  const puzzles = counted(previews.length, "puzzle");
  if (book_title) return [paper, `${puzzles} in “${book_title}”`];
  return previews.length > 1 ? [paper, puzzles] : [paper];
}

/**
 * @param {number} at
 * @param {number} most
 */
function drawStepper(at, most) {
  $("made-stepper").hidden = most === 1;
  Object.assign(number(), { max: most, value: at });
  $("made-count").textContent = `of ${most}`;
  $("made-previous").ariaDisabled = String(at === 1);
  $("made-next").ariaDisabled = String(at === most);
}
