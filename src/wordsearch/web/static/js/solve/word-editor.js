// Changing the word list: by typing, from a file, or from the dictionary.

import { post, upload } from "../api.js";
import { $, onFile, onSubmit } from "../dom.js";
import { Problem } from "../feedback.js";
import { uploadFile } from "./intake.js";

let question;

export function startWordEditor(currentQuestion, useWords) {
  question = currentQuestion;
  $("edit-words").onclick = () => {
    editWords(true);
    $("word-text").focus();
  };
  $("pick-words").onclick = () => $("word-file").click();
  onFile($("word-file"), async (file) => use(await uploadFile("words", file)));
  onSubmit($("word-editor"), async () => use(await upload("words", $("word-text").value, { name: "the list" })));
  $("discover").onclick = async () => {
    const found = await post("discover", { ...question(), words: [] });
    if (found.words.length === 0) throw new Problem("No English word of four letters or more is in this grid.");
    await use(found);
  };

  async function use({ words }) {
    await useWords(words);
    $("edit-words").focus();
  }
}

export function editWords(editing) {
  if (editing) $("word-text").value = question().words.join("\n");
  $("word-editor").hidden = !editing;
  for (const id of ["answers", "edit-words", "reveal-all", "downloads"]) $(id).hidden = editing;
}
