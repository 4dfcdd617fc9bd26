// @ts-check
// Stepping through the puzzles of a file.

/** @import { FileOptions } from "../api.js" */
/** @import { Reading } from "../types.js" */
/** @import { Desk, Source } from "./desk.js" */
import { Refusal } from "../api.js";
import { $, button } from "../dom.js";
import { Problem } from "../feedback.js";
import { onSubmit } from "../forms.js";
import { lane, readFile } from "./reading.js";
import { fileOf, placeInFile } from "./sources.js";
import { solving, turnTo, watchDesk, withDesk } from "./state.js";

const number = () => $("puzzle-number", HTMLInputElement);
const page = () => $("page-number", HTMLInputElement);

let turns = 0;

export function startStepper() {
  const turnBy = (/** @type {number} */ step) => {
    const before = number().value;
    number().stepUp(step); // from the fields, so that presses add up while a reply is on its way
    if (number().value !== before || !page().value) return turn({ puzzle: number().value });
    page().stepUp(step);
    return turn({ page: page().value, puzzle: "" }, step);
  };
  $("previous").onclick = () => turnBy(-1);
  $("next").onclick = () => turnBy(1);
  number().onchange = () => {
    // A number that the chosen page does not have is counted through the whole file.
    if (page().value && number().validity.rangeOverflow) {
      page().value = number().max = "";
      turn({ page: "", puzzle: number().value });
    } else if (number().reportValidity()) turn({ puzzle: number().value });
  };
  page().onchange = () => page().reportValidity() && turn({ page: page().value, puzzle: "" });
  onSubmit($("stepper", HTMLFormElement), () => {});
  watchDesk((desk) => [desk.source], draw);
}

/** @param {Desk} desk */
function draw({ source }) {
  $("stepper").hidden = !source;
  if (!source) return;
  const { name, options, puzzles, unreadPictures } = source;
  const [at, most] = [Number(options.puzzle) || 1, puzzles + unreadPictures];
  Object.assign(number(), { max: most, value: at });
  page().value = options.page ?? "";
  $("page-choice").hidden = !name.toLowerCase().endsWith(".pdf");
  $("puzzle-count").textContent = `of ${unreadPictures ? "up to " : ""}${most}${options.page ? " on this page" : ""}`;
  $("previous").ariaDisabled = String(at === 1 && Number(options.page || 1) === 1);
  $("next").ariaDisabled = String(at === most && !options.page);
}

/**
 * However the turn ends, the fields then name the puzzle that is shown.
 * @param {FileOptions} choice
 * @param {number} step  by which to go on over pages that hold no puzzle
 */
async function turn(choice, step = 0) {
  const [source, thisTurn] = [solving.now.desk?.source, ++turns];
  if (!source) return;
  await lane.ask(
    $("stepper"),
    async (signal) => readFrom(fileOf(source) ?? askAgain(source), { ...source.options, ...choice }, step, signal),
    withDesk((desk, [options, reading]) => turnTo(desk, reading, { ...source, ...placeInFile(options, reading) })),
  );
  if (thisTurn === turns) withDesk(draw)();
}

/** @type {(file: File, options: FileOptions, step: number, signal: AbortSignal) => Promise<[FileOptions, Reading]>} */
async function readFrom(file, options, step, signal) {
  try {
    const reading = await readFile(file, options, signal);
    if (step >= 0 || reading.puzzles === 1) return [options, reading];
    return readFrom(file, { ...options, puzzle: String(reading.puzzles) }, 0, signal); // going back, the last is next
  } catch (error) {
    const [hasNoGrid, further] = [error instanceof Refusal && error.option === "words", Number(options.page) + step];
    if (!step || !hasNoGrid || further < 1) throw error;
    return readFrom(file, { ...options, page: String(further) }, step, signal);
  }
}

/**
 * @param {Source} source
 * @returns {never}
 */
function askAgain({ name }) {
  const pick = button("Choose it again…", () => $("file").click());
  throw new Problem(`${name} was too large for the browser to keep over a reload.`, [pick]);
}
