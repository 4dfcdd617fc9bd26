// @ts-check
// Starts the one file that plays offline: the Race view, with every opponent's search worked out beforehand.

/** @import { Plan } from "./types.js" */
/** @import { Challenge, Offer, Terms } from "./race/game.js" */
import { bytesOf } from "./base64.js";
import { $, download } from "./dom.js";
import { keepFocus } from "./focus.js";
import { guardPresses } from "./presses.js";
import { begin, offer, racing } from "./race/state.js";
import { startRace } from "./race/view.js";
import { startUndo } from "./undo.js";
import { fileName } from "./wording.js";

const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
$("still").remove();

const stream = new Blob([bytesOf($("packed").textContent)]).stream().pipeThrough(new DecompressionStream("gzip"));
/** @type {{paces: Record<string, number>, plans: Record<string, Plan>} & Offer} */
const { puzzle, list, message, paces, plans } = await new Response(stream).json();

/**
 * The file's plans run at one second a word.
 * @param {Terms} terms
 */
function planFor({ algorithm, pace }) {
  if (!Object.hasOwn(paces, pace)) return plans.full;
  const [plan, slowed] = [plans[algorithm], paces[pace]];
  return {
    ...plan,
    seconds: plan.seconds * slowed,
    words: plan.words.map((each) => ({ ...each, at: each.at * slowed })),
  };
}

function start() {
  const { offered, setup } = racing.now;
  const terms = { ...offered, puzzle, algorithm: setup.algorithm, pace: setup.pace };
  begin(terms, planFor(terms));
}

/**
 * Hand over a copy of this very file, with another challenge in it.
 * @param {Terms} _
 * @param {Challenge} challenge
 */
function handOver(_, challenge) {
  Object.assign(original.dataset, { challenge: JSON.stringify(challenge), key: String(Math.random()) });
  download(
    new Blob([`<!doctype html>\n${original.outerHTML}`], { type: "text/html" }),
    fileName(puzzle, " challenge.html"),
  );
}

if (!racing.now.offered) {
  /** @type {Challenge | null} */
  const challenge = JSON.parse(original.dataset.challenge ?? "null");
  offer({ puzzle, list, message, ...challenge, invited: Boolean(challenge) });
}
guardPresses();
keepFocus();
startRace(paces, start, handOver);
startUndo(() => racing);
if (puzzle.title) $("setup-title").textContent = puzzle.title;
$("race-view").hidden = false;
