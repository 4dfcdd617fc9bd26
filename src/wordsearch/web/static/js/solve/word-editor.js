// @ts-check
// Changing the word list: by typing, from a file, or from the dictionary.

/** @import { WordList } from "../types.js" */
/** @import { Desk } from "./desk.js" */
import { post, readWords } from "../api.js";
import { $, all } from "../dom.js";
import { Problem, showNotes } from "../feedback.js";
import { bindForm, onFile, onSubmit } from "../forms.js";
import { typedFile } from "../typed-list.js";
import { questionOf } from "./desk.js";
import { lane, takeList } from "./reading.js";
import { dropDraft, editDraft, editList, useDiscovered, useList, watchDesk, withDesk } from "./state.js";

export function startWordEditor() {
  const form = $("word-form", HTMLFormElement);
  const fields = withDesk(({ draft, findsAll }) => ({ draft: draft ?? "", findsAll }));
  bindForm(form, fields, editDraft);
  /** @type {(control: HTMLElement, text: (desk: Desk) => string | null) => () => unknown} */
  const using = (control, text) =>
    withDesk((desk) => lane.ask(control, (signal) => typedList(text(desk), desk, signal), withDesk(useList)));
  onSubmit(
    form,
    using($("word-box"), (desk) => desk.draft),
  );
  $("own-list").onclick = using($("own-list"), (desk) => desk.ownList);
  onFile($("word-file", HTMLInputElement), (file) => takeList($("pick-words"), file));
  $("edit-words").onclick = withDesk(editList);
  $("keep-words").onclick = dropDraft;
  $("pick-words").onclick = () => $("word-file").click();
  $("discover").onclick = withDesk((desk) =>
    lane.ask($("discover"), (signal) => discover(desk, signal), withDesk(useDiscovered)),
  );
  watchDesk((desk) => [desk.draft === null, desk.puzzle, desk.listNotes], draw);
}

/** @param {Desk} desk */
function draw({ draft, puzzle, listNotes, ownList }) {
  $("own-list").hidden = !ownList?.trim();
  $("no-words").hidden = puzzle.words.length > 0;
  $("word-editor").hidden = draft === null;
  for (const element of all("[data-not-editing]")) element.hidden = draft !== null;
  showNotes($("list-notes"), listNotes);
}

/** @type {(text: string | null, desk: Desk, signal: AbortSignal) => Promise<WordList>} */
async function typedList(text, { puzzle }, signal) {
  if (!text?.trim()) return { words: [], clues: {}, notes: [] };
  return readWords(typedFile(text), { grid: puzzle.grid }, signal);
}

/**
 * @param {Desk} desk
 * @param {AbortSignal} signal
 * @returns {Promise<WordList>}
 */
async function discover(desk, signal) {
  const [shortest, nested] = [desk.findsAll ? 3 : 4, desk.findsAll];
  const found = await post("discover", { ...questionOf(desk), words: [], min_length: shortest, nested }, signal);
  if (found.words.length === 0) throw new Problem(`No English word of ${shortest} letters or more is in this grid.`);
  const leftOut = nested
    ? ""
    : " Shorter ones, and those inside longer ones, are left out: Edit list can take them too.";
  return { ...found, notes: [`These are the grid’s English words of ${shortest} letters or more.${leftOut}`] };
}
