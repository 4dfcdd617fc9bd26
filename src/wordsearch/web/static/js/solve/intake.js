// Getting a puzzle in: pasted, picked, dropped or photographed.

import { post, readPuzzle } from "../api.js";
import { $, onFile, onSubmit } from "../dom.js";
import { hasWebcam, takePicture } from "./camera.js";

/** `open(reading, revealed)` gets each puzzle that is read. */
export function startIntake(open) {
  const read = async (file, options) => open(await readPuzzle(file, options), $("spoil").checked);

  async function openFile(file) {
    if (!file) return;
    const { page, puzzle } = $("intake").elements;
    await read(file, { encoding: fileEncoding(), page: page.value, puzzle: puzzle.value }).catch((problem) => {
      $("file-options").open ||= /--(page|puzzle|encoding)/.test(problem.message);
      throw problem;
    });
  }

  onSubmit($("intake"), () => read(new File([$("pasted").value], "the text")));
  onFile($("file"), openFile);
  onFile($("snapshot"), openFile);
  $("pick").onclick = () => $("file").click();
  $("shoot").onclick = async () => (hasWebcam() ? openFile(await takePicture()) : $("snapshot").click());
  $("back").onclick = closeIntake;
  $("bring").onclick = goToIntake;
  $("example").onclick = async () => {
    const { puzzle } = await post("generate", { size: "10", count: 6 });
    openIntake((await post("text", puzzle)).text);
  };

  async function receive(event) {
    const [file] = (event.dataTransfer ?? event.clipboardData).files;
    // Cells copied from a spreadsheet come both as text and as a picture.
    if (!file || event.clipboardData?.getData("text/plain")) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    goToIntake();
    await openFile(file);
  }
  addEventListener("drop", receive);
  addEventListener("paste", receive);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
}

/** Someone who comes from the race does not want to see the answers. */
function goToIntake() {
  if (!$("race-view").hidden) $("spoil").checked = false;
  location.hash = "solve";
  openIntake($("pasted").value);
}

export const fileEncoding = () => $("intake").elements.encoding.value.trim() || "utf-8";

export function openIntake(text) {
  $("back").hidden &&= $("desk").hidden;
  $("desk").hidden = true;
  $("intake").hidden = false;
  $("pasted").value = text;
  $("intake").querySelector("h1").focus();
}

export function closeIntake() {
  $("intake").hidden = true;
  $("desk").hidden = false;
}
