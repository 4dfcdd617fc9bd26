// Changing the word list: by typing, from a file, or from the dictionary.

import { post, readWords } from "../api.js";
import { $, onFile, onSubmit } from "../dom.js";
import { Problem } from "../feedback.js";
import { fileEncoding } from "./intake.js";

let question;

export function startWordEditor(currentQuestion, useWords) {
  question = currentQuestion;
  $("edit-words").onclick = () => {
    editWords(true);
    $("word-text").focus();
  };
  $("keep-words").onclick = close;
  $("pick-words").onclick = () => $("word-file").click();
  const read = async (file, encoding) => use(await readWords(file, { encoding, grid: question().grid }));
  onFile($("word-file"), (file) => read(file, fileEncoding()));
  onSubmit($("word-editor"), () => read(new File([$("word-text").value], "the list")));
  $("discover").onclick = async () => {
    const found = await post("discover", { ...question(), words: [] });
    if (found.words.length === 0) throw new Problem("No English word of four letters or more is in this grid.");
    await use(found);
  };

  async function use(list) {
    close();
    await useWords(list);
  }

  function close() {
    editWords(false);
    $("edit-words").focus();
  }
}

export function editWords(editing) {
  if (editing) $("word-text").value = question().words.join("\n");
  $("no-words").hidden = question().words.length > 0;
  $("keep-words").hidden = question().words.length === 0;
  $("word-editor").hidden = !editing;
  for (const id of ["answers", "edit-words", "reveal-all", "downloads"]) $(id).hidden = editing;
}
