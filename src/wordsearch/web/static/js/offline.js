// @ts-check
// Starts the one file that plays offline. It opens on its puzzle, and has every opponent's search worked out.

/** @import { Plan } from "./types.js" */
/** @import { Challenge, Offer, Terms } from "./race/game.js" */
import { askFirst } from "./asking.js";
import { bytesOf } from "./base64.js";
import { keepWork, leftIn, takeOver } from "./closed-tabs.js";
import { $, all, download } from "./dom.js";
import { keepFocus } from "./focus.js";
import { guardPresses } from "./presses.js";
import { ALONE } from "./race/game.js";
import { chooseOpponent } from "./race/setup.js";
import { begin, describeRace, newGame, offer, racing, withGame } from "./race/state.js";
import { startRace } from "./race/view.js";
import { text, useTexts } from "./texts.js";
import { startUndo } from "./undo.js";

const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
$("still").remove();

const stream = new Blob([bytesOf($("packed").textContent)]).stream().pipeThrough(new DecompressionStream("gzip"));
/** @type {{paces: Record<string, number>, plans: Record<string, Plan>, texts: Record<string, string>} & Offer} */
const { paces, plans, texts, ...offered } = await new Response(stream).json();
/** @type {Challenge | null} */
const challenge = JSON.parse(original.dataset.challenge ?? "null");
const alone = { ...offered, algorithm: racing.now.setup.algorithm, pace: ALONE };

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
  const { setup, game } = racing.now;
  const terms = { ...offered, ...racing.now.offered, algorithm: setup.algorithm, pace: setup.pace };
  const race = () => begin(terms, planFor(terms));
  if (game?.finds.length && !game.ending) askFirst(text("afresh"), text("start"), race);
  else race();
}

/**
 * Hand over a copy of this very file, with another challenge in it.
 * @param {Terms} _
 * @param {Challenge} sent
 */
function handOver(_, sent) {
  Object.assign(original.dataset, { challenge: JSON.stringify(sent), key: String(Math.random()) });
  const name = `${document.title} ${text(sent.challenger ? "answer_file" : "challenge_file")}.html`;
  download(new Blob([`<!doctype html>\n${original.outerHTML}`], { type: "text/html" }), name);
}

/** A challenge waits for its start, since its clock counts. A game that was left waits to be resumed. */
function open() {
  const [left] = leftIn(racing);
  if (left) {
    const state = takeOver(left);
    racing.change({ ...state, screen: "track", game: { ...state.game, paused: true } });
  } else if (challenge) {
    offer({ ...offered, ...challenge, invited: true });
  } else {
    racing.change({ screen: "track", game: newGame(alone, plans.full) });
  }
}

useTexts(texts);
if (!racing.now.offered && !racing.now.game) open();
keepWork(racing, describeRace);
guardPresses();
keepFocus();
startRace(paces, start, handOver);
startUndo(() => racing, { inFull: false }); // a child who presses Ctrl+Z after a slip must not lose the game
for (const control of all("[data-race]")) control.onclick = withGame(chooseOpponent);
for (const control of all("[data-again]")) {
  control.onclick = withGame(({ terms, plan }) => (terms.invited ? begin(terms, plan) : begin(alone, plans.full)));
}
$("setup-title").textContent = document.title;
$("race-view").hidden = false;
