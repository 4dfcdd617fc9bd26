// Getting a puzzle in: pasted, picked, dropped or photographed.

import { post, upload } from "../api.js";
import { $, onFile, onSubmit } from "../dom.js";
import { Problem } from "../feedback.js";
import { hasWebcam, takePicture } from "./camera.js";

let largest;

/** `open(reading, revealed)` gets each puzzle that is read. */
export function startIntake(choices, open) {
  largest = choices.request_bytes;
  const openFile = async (file) => file && open(await uploadFile("read", file), $("spoil").checked);

  onSubmit($("intake"), async () => open(await upload("read", $("pasted").value, { name: "the text" }), $("spoil").checked));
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

export function uploadFile(path, file) {
  if (file.size > largest) {
    const remedy = "Use “wordsearch solve” in a terminal, which takes far larger files.";
    throw new Problem(`${file.name} is larger than the page’s limit of ${largest / 1e6} MB. ${remedy}`);
  }
  const { page, encoding } = $("intake").elements;
  return upload(path, file, { name: file.name, encoding: encoding.value.trim(), page: path === "read" && page.value });
}

export function openIntake(text) {
  $("back").hidden &&= $("desk").hidden;
  $("desk").hidden = true;
  $("intake").hidden = false;
  $("pasted").value = text;
  $("pasted").focus();
}

export function closeIntake() {
  $("intake").hidden = true;
  $("desk").hidden = false;
}
