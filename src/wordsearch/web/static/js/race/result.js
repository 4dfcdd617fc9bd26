// @ts-check
// The end of a race: who won, word by word, and how fast the computer really is.

/** @import { Challenge, Game, Terms } from "./game.js" */
import { $, all, html, showText } from "../dom.js";
import { brief, clock, counted } from "../wording.js";
import { FULL_SPEED, findOf, hasRival, hasWon, isComplete } from "./game.js";
import { offer, setUpAnother, watchGame, withGame } from "./state.js";

/** @param {(terms: Terms, challenge: Challenge) => void} handOver  gives the user a file for a friend */
export function startResult(handOver) {
  $("again").onclick = setUpAnother;
  $("same-again").onclick = withGame(({ terms, watching }) => offer({ ...terms, watching }));
  $("share").onclick = withGame(({ terms, elapsed, ending }) => {
    handOver(terms, { algorithm: terms.algorithm, pace: terms.pace, friend: ending?.counts ? elapsed : null });
  });
  watchGame((game) => [game.ending], draw);
}

/** @param {Game} game */
function draw(game) {
  $("race-track").classList.toggle("over", Boolean(game.ending));
  for (const element of all("[data-result]")) element.hidden = !game.ending;
  if (!game.ending) return;
  $("verdict").textContent = verdict(game);
  $("verdict").classList.toggle("won", hasWon(game));
  $("margin").textContent = [yours(game), computers(game), friends(game), standing(game)].filter(Boolean).join(" ");
  showText($("race-message"), game.terms.message && `The leftover letters spell: ${game.terms.message}`);
  $("true-time").hidden = !hasRival(game);
  $("true-time").replaceChildren(...trueTime(game));
  $("rival-column").hidden = !hasRival(game);
  $("split-rows").replaceChildren(...splits(game));
}

/** @param {Game} game */
function verdict(game) {
  if (hasRival(game)) return hasWon(game) ? "You won!" : "The computer won";
  return isComplete(game) ? "You found them all!" : "You stopped";
}

/** @param {Game} game */
function yours(game) {
  const [time, total] = [clock(game.elapsed), counted(game.plan.words.length, "word")];
  if (isComplete(game)) return `You found ${total} in ${time}.`;
  return `You stopped at ${time}, with ${game.finds.length} of ${total}.`;
}

/** @param {Game} game */
function computers(game) {
  const { seconds } = game.plan;
  const time = seconds < 1 ? brief(seconds) : clock(seconds);
  return hasRival(game) && `The computer ${seconds <= game.elapsed ? "took" : "would have taken"} ${time}.`;
}

/** @param {Game} game */
function friends(game) {
  const { friend } = game.terms;
  if (!friend) return null;
  if (!isComplete(game)) return `Your friend took ${clock(friend)}.`;
  const seconds = Math.abs(Math.floor(game.elapsed) - Math.floor(friend)); // as the clock shows them
  const gap = seconds ? clock(seconds) : "less than a second";
  return `Your friend took ${clock(friend)}, so you were ${gap} ${game.elapsed < friend ? "faster" : "slower"}.`;
}

/** @param {Game} game */
function standing(game) {
  if (game.ending?.isRecord) return "That is your best time on this kind of puzzle.";
  return isComplete(game) && !game.ending?.counts && "You had seen the puzzle or the search, so the time is not kept.";
}

/** @param {Game} game */
function trueTime({ terms, plan }) {
  const measured = html("b", {}, plan.is_estimate && "about ", brief(plan.true_seconds));
  if (terms.pace === FULL_SPEED) return ["The computer found every word in ", measured, ", as timed on this puzzle."];
  const slowed = Number((plan.seconds / plan.true_seconds).toPrecision(2)).toLocaleString("en");
  const work = `It looked at ${counted(plan.looks, "letter")}, and we slowed it down ${slowed} times.`;
  return ["The computer’s true time was ", measured, `. ${work}`];
}

/** @param {Game} game */
function splits(game) {
  /** @type {(text: string, first: boolean) => HTMLElement} */
  const cell = (text, first) => html("td", { class: first && hasRival(game) ? "number first" : "number" }, text);
  return game.plan.words.map(({ word, at }, index) => {
    const mine = findOf(game, index)?.at ?? Infinity;
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, html("bdi", {}, word)),
      cell(mine === Infinity ? "missed" : clock(mine), mine < at),
      hasRival(game) && cell(clock(at), at <= mine),
    );
  });
}
