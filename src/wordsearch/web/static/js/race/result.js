// @ts-check
// The end of a race: who won, word by word, and how fast the computer really is.

/** @import { Challenge, Game, Terms } from "./game.js" */
import { $, all, html, showText } from "../dom.js";
import { text } from "../texts.js";
import { brief, clock } from "../wording.js";
import { FULL_SPEED, findOf, hasRival, isComplete } from "./game.js";
import { watchGame, withGame } from "./state.js";

/** @param {(terms: Terms, challenge: Challenge) => void} handOver  gives the user a file for a friend */
export function startResult(handOver) {
  $("share").onclick = withGame(({ terms, elapsed, ending }) => {
    const { algorithm, pace } = terms;
    handOver(terms, { algorithm, pace, friend: ending?.counts ? elapsed : null, challenger: terms.friend ?? null });
    $("sent").hidden = false;
  });
  watchGame((game) => [game.ending], draw);
}

/** @param {Game} game */
function draw(game) {
  const { terms, ending } = game;
  $("race-track").classList.toggle("over", Boolean(ending));
  $("race-track").classList.toggle("complete", isComplete(game));
  for (const element of all("[data-result]")) element.hidden = !ending;
  if (!ending) return;
  drawOutcome($("verdict"), $("margin"), verdict(game), times(game));
  showText($("standing"), standing(game));
  showText($("race-message"), terms.message && `${text("message")} ${terms.message}`);
  Object.assign($("race-leftovers"), { hidden: !terms.leftovers, open: false });
  $("race-leftover-letters").textContent = terms.leftovers ?? "";
  $("share").textContent = text(terms.friend ? "answer" : "challenge");
  $("sent").hidden = true;
  showText($("true-time"), hasRival(game) && trueTime(game));
  $("rival-column").hidden = !hasRival(game);
  $("split-rows").replaceChildren(...splits(game));
}

/**
 * @param {HTMLElement} heading
 * @param {HTMLElement} list
 * @param {string} verdict  the name of its text
 * @param {string[][]} times  each with the name of its text
 */
export function drawOutcome(heading, list, verdict, times) {
  heading.textContent = text(verdict);
  heading.classList.toggle("won", verdict === "won" || verdict === "all_found");
  list.replaceChildren(...times.map(([who, time]) => html("li", {}, `${text(who)} `, html("b", {}, time))));
}

/**
 * A challenge is against the friend, whatever the computer did.
 * @param {Game} game
 */
function verdict(game) {
  const { terms, plan, elapsed, ending } = game;
  const isBeaten = (/** @type {number} */ time) => isComplete(game) && elapsed < time;
  if (terms.friend && !isBeaten(terms.friend)) return "friend_won";
  if (terms.friend) return ending?.counts ? "won" : "all_found";
  if (hasRival(game)) return isBeaten(plan.seconds) ? "won" : "computer_won";
  return isComplete(game) ? "all_found" : "stopped";
}

/** @param {Game} game */
function times(game) {
  const { terms, plan, finds, elapsed } = game;
  const yours = isComplete(game) ? clock(elapsed) : `${finds.length} ${text("out_of", { total: plan.words.length })}`;
  const rows = [["you", yours]];
  if (terms.friend) rows.push(["friend", clock(terms.friend)]);
  if (hasRival(game)) rows.push(["computer", plan.seconds < 1 ? brief(plan.seconds) : clock(plan.seconds)]);
  return rows;
}

/** @param {Game} game */
function standing(game) {
  if (game.ending?.isRecord) return text("best_time");
  return isComplete(game) && !game.ending?.counts && text("not_kept");
}

/** @param {Game} game */
function trueTime({ terms, plan }) {
  const measured = text("true_time", { time: `${plan.is_estimate ? "≈ " : ""}${brief(plan.true_seconds)}` });
  if (terms.pace === FULL_SPEED) return measured;
  const slowed = Number((plan.seconds / plan.true_seconds).toPrecision(2));
  return `${measured} ${text("looks", { looks: plan.looks.toLocaleString(), times: slowed.toLocaleString() })}`;
}

/** @param {Game} game */
function splits(game) {
  /** @type {(time: string, first: boolean) => HTMLElement} */
  const cell = (time, first) => html("td", { class: first && hasRival(game) ? "number first" : "number" }, time);
  return game.plan.words.map(({ word, at }, index) => {
    const mine = findOf(game, index)?.at ?? Infinity;
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", {}, word)),
      cell(mine === Infinity ? text("missed") : clock(mine), mine < at),
      hasRival(game) && cell(clock(at), at <= mine),
    );
  });
}
