// @ts-check
// Starts the three views, and shows the one that the address names.

/** @import { Part } from "./store.js" */
/** @import { Choices } from "./types.js" */
import { getChoices } from "./api.js";
import { $ } from "./dom.js";
import { onDroppedFiles } from "./drops.js";
import { keepFocus } from "./focus.js";
import { Lane } from "./lanes.js";
import { receiveInMake } from "./make/recipe.js";
import { making } from "./make/state.js";
import { startMake } from "./make/view.js";
import { page, showView } from "./page.js";
import { guardPresses } from "./presses.js";
import { openLink, startServedRace } from "./race/served.js";
import { racing } from "./race/state.js";
import { receiveInSolve } from "./solve/intake.js";
import { solving } from "./solve/state.js";
import { startSolve } from "./solve/view.js";
import { watch } from "./store.js";
import { useTexts } from "./texts.js";
import { startUndo } from "./undo.js";

/** @type {Record<string, Part<any>>} */
const PARTS = { race: racing, solve: solving, make: making };

function followAddress() {
  const [named, link] = location.hash.slice(1).split("/");
  showView(Object.hasOwn(PARTS, named) ? named : "race");
  if (named !== "race" || !link) return;
  history.replaceState(null, "", "#race");
  openLink(link);
}

function drawView() {
  for (const name of Object.keys(PARTS)) {
    const [link, isShown] = [$(`${name}-link`), name === page.now.view];
    $(`${name}-view`).hidden = !isShown;
    link.ariaCurrent = isShown ? "page" : null;
    if (isShown) document.title = `${link.textContent} · Word search`;
  }
}

/**
 * Make takes word lists, which a picture cannot be. All else is for Solve.
 * @param {File[]} files
 * @param {EventTarget | null} target
 */
function receive(files, target) {
  if (page.now.view === "make" && !files[0].type.startsWith("image/")) receiveInMake(files);
  else receiveInSolve(files[0], target);
}

/** @param {Choices} choices */
function start(choices) {
  useTexts(choices.texts);
  guardPresses();
  keepFocus();
  startServedRace(choices);
  startSolve(choices);
  startMake(choices);
  onDroppedFiles(receive);
  startUndo(() => PARTS[page.now.view]);
  addEventListener("hashchange", followAddress);
  followAddress();
  watch(() => [page.now.view], drawView);
}

new Lane().ask($("top"), getChoices, start);
