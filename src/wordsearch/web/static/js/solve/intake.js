// @ts-check
// Getting a puzzle in: typed, pasted, picked, dropped or photographed.

/** @import { Desk } from "./desk.js" */
import { post } from "../api.js";
import { $ } from "../dom.js";
import { bindForm, onFile, onSubmit } from "../forms.js";
import { goTo, page } from "../page.js";
import { watch } from "../store.js";
import { hasWebcam, takePicture } from "./camera.js";
import { pasteInCell } from "./puzzle.js";
import { lane, takeFile, takeList, takeText } from "./reading.js";
import {
  beginRewrite,
  boxText,
  editIntake,
  openAnother,
  resumeRewrite,
  returnToDesk,
  solving,
  takeExample,
  withDesk,
} from "./state.js";

export function startIntake() {
  const form = $("intake-form", HTMLFormElement);
  bindForm(form, () => ({ text: boxText(), spoil: solving.now.spoil }), editIntake);
  onSubmit(form, () => takeText($("solve-text"), boxText()));
  onFile($("file", HTMLInputElement), (file) => takeFile(inView("pick"), file));
  onFile($("snapshot", HTMLInputElement), (file) => takeFile($("shoot"), file));
  $("pick").onclick = () => $("file").click();
  $("shoot").onclick = shoot;
  $("example").onclick = () => lane.ask($("example"), example, takeExample);
  $("back").onclick = returnToDesk;
  $("another").onclick = openAnother;
  $("as-text").onclick = withDesk((desk) => (desk.rewrite?.isTyped ? resumeRewrite() : rewrite($("as-text"), desk)));
  $("rewrite-anew").onclick = withDesk((desk) => rewrite($("rewrite-anew"), desk));
  $("bring").onclick = () => {
    comeToSolve();
    openAnother();
  };
  addEventListener("paste", receiveText);
  watch(() => [solving.now.screen, solving.now.desk], draw);
}

function draw() {
  const { screen, desk } = solving.now;
  const draft = screen === "rewrite" ? desk?.rewrite : null;
  $("intake").hidden = screen === "desk";
  $("desk").hidden = screen !== "desk";
  $("back").hidden = !desk;
  $("spoiling").hidden = Boolean(draft);
  $("rewrite-anew").hidden = !draft?.isTyped;
  $("stale-text").hidden = !draft || draft.puzzle === desk?.puzzle;
  $("intake-title").textContent = draft ? "Edit the puzzle" : "Solve a word search";
}

/** @type {(control: HTMLElement, desk: Desk) => void} */
const rewrite = (control, { puzzle }) => lane.ask(control, (signal) => textOf(puzzle, signal), withDesk(beginRewrite));

/** This control of the intake, or the desk's own way to another puzzle while that is shown. */
const inView = (/** @type {string} */ id) => $(solving.now.screen === "desk" ? "another" : id);

/** @type {(puzzle: object, signal: AbortSignal) => Promise<string>} */
const textOf = async (puzzle, signal) => (await post("text", puzzle, signal)).text;

const example = async (/** @type {AbortSignal} */ signal) =>
  textOf((await post("generate", { size: "10", count: 6 }, signal)).puzzle, signal);

function shoot() {
  if (hasWebcam()) lane.ask($("shoot"), takePicture, (file) => file && takeFile($("shoot"), file));
  else $("snapshot").click();
}

/** Someone who comes from the race does not want to see the answers. */
function comeToSolve() {
  if (page.now.view === "race") editIntake({ spoil: false });
  goTo("solve");
}

/** @param {ClipboardEvent} event */
function receiveText(event) {
  const text = event.clipboardData?.getData("text/plain");
  if (!text || page.now.view !== "solve" || document.activeElement?.matches("input, textarea")) return;
  event.preventDefault();
  if (!pasteInCell(text.trim())) receiveInSolve(new File([text], "the pasted text"), event.target);
}

/**
 * @param {File} file
 * @param {EventTarget | null} target  that it was dropped or pasted on
 */
export function receiveInSolve(file, target) {
  const isOnList = target instanceof Element && target.closest("#word-editor");
  comeToSolve();
  if (isOnList) takeList($("pick-words"), file);
  else takeFile(inView("pick"), file);
}
