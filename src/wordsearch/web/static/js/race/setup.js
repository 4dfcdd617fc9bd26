// @ts-check
// Before the start: what one press will begin, the choices behind it, and any friend's challenge.

/** @import { Game, Offer } from "./game.js" */
import { $, html, showText } from "../dom.js";
import { bindForm, onSubmit } from "../forms.js";
import { seen, wasSeen } from "../seen.js";
import { watch } from "../store.js";
import { text } from "../texts.js";
import { clock, counted, size } from "../wording.js";
import { ALONE, FULL_SPEED, isSlowed, opponentName } from "./game.js";
import { drawRecords } from "./records.js";
import { drawOutcome } from "./result.js";
import { editSetup, offer, racing, returnToTrack, USUAL } from "./state.js";

const METHODS = ["brute-force", "backtracking", "heuristic"];

/**
 * @param {Record<string, number>} paces  in seconds a word
 * @param {() => void} start
 */
export function startSetup(paces, start) {
  const form = $("race-setup", HTMLFormElement);
  $("paces").append(
    ...Object.entries(paces).map(([pace, seconds]) => choice("pace", pace, text("per_word", { seconds }))),
    choice("pace", FULL_SPEED),
    choice("pace", ALONE),
  );
  $("method-choices").append(...METHODS.map((method) => choice("algorithm", method, text(`about_${method}`))));
  bindForm(form, () => racing.now.setup, editSetup);
  onSubmit(form, start);
  $("return").onclick = returnToTrack;
  watch(() => [racing.now.setup, racing.now.offered, racing.now.screen, seen.now], draw);
  watch(() => [racing.now.screen], drawRecords);
}

/**
 * Set up a race against the computer on this game's puzzle, with the choices in view.
 * @param {Game} game
 */
export function chooseOpponent({ terms, watching }) {
  offer({ ...terms, pace: terms.pace === ALONE ? USUAL.pace : terms.pace, watching });
  $("race-choices", HTMLDetailsElement).open = true;
}

/** @type {(name: string, value: string, about?: string) => HTMLElement} */
const choice = (name, value, about) =>
  html(
    "label",
    { class: "choice" },
    html("input", { type: "radio", name, value }),
    html("b", {}, text(value)),
    about && html("small", {}, about),
  );

function draw() {
  const { setup, offered, game } = racing.now;
  const own = setup.source === "own" ? offered : null;
  const puzzle = offered?.puzzle;
  const shape = own ? size(own.puzzle.grid) : `${setup.size} × ${setup.size}`;
  $("race-terms").replaceChildren(html("bdi", {}, own?.puzzle.title), " ", html("bdi", {}, shape));
  if (setup.pace !== ALONE) $("race-terms").append(` · ${opponentName(setup)}`);
  $("new-puzzle").hidden = setup.source === "own";
  $("own-puzzle").hidden = setup.source !== "own";
  $("methods", HTMLFieldSetElement).disabled = !isSlowed(setup);
  $("return").hidden = !game;
  $("practice").hidden = !own || !wasSeen(own.puzzle.grid);
  $("bring").textContent = puzzle ? "Open another…" : "Open a puzzle…";
  $("own-name").textContent = puzzle?.title ?? (offered?.invited ? "My friend’s" : "My own");
  $("own-about").textContent = puzzle
    ? `${size(puzzle.grid)}, ${counted(puzzle.words.length, "word")}`
    : "Typed, in a file or on a photo";
  drawChallenge(own ?? {});
}

/**
 * An answer is read by the one who sent the challenge.
 * @param {Partial<Offer>} offered
 */
function drawChallenge({ invited, friend, challenger }) {
  const toBeat = friend ? text("to_beat", { time: clock(friend) }) : "";
  $("about-race").hidden = Boolean(invited);
  showText($("invitation"), invited && (challenger ? text("answered") : `${text("invited")} ${toBeat}`));
  $("answer").hidden = !challenger;
  if (!challenger) return;
  drawOutcome($("answer-verdict"), $("answer-times"), friend && friend < challenger ? "friend_won" : "won", [
    ["you", clock(challenger)],
    ["friend", friend ? clock(friend) : text("no_time")],
  ]);
}
