// @ts-check
// The two scores, the clock between them, and what the computer is doing.

/** @import { Game } from "./game.js" */
import { $, html } from "../dom.js";
import { announce } from "../feedback.js";
import { text } from "../texts.js";
import { brief, clock } from "../wording.js";
import { hasRival, opponentName, promptFor, rivalFinds, rivalSeeks } from "./game.js";
import { watchGame } from "./state.js";

export function startScoreboard() {
  watchGame(
    (game) => [clock(game.elapsed)],
    (game) => $("clock").replaceChildren(clock(game.elapsed)),
  );
  watchGame(
    (game) => [game.finds],
    (game) => drawLane("your", game.finds.length, game),
  );
  watchGame((game) => [rivalFinds(game).length], drawRival);
  watchGame(
    (game) => [doing(game)],
    (game) => $("rival-doing").replaceChildren(doing(game)),
  );
}

/** @param {Game} game */
function drawRival(game) {
  const [score, total] = [rivalFinds(game).length, game.plan.words.length];
  $("rival").hidden = !hasRival(game);
  drawLane("rival", score, game);
  if (score) announce(`${text("computer")}: ${score} ${text("out_of", { total })}.`);
}

/**
 * Unless the player is watching, this does not say which word it is after: that would tell where it has looked.
 * @param {Game} game
 */
function doing(game) {
  const { terms, plan, watching } = game;
  if (game.elapsed >= plan.seconds) return text("finished", { time: (plan.seconds < 1 ? brief : clock)(plan.seconds) });
  if (!watching) return opponentName(terms);
  const word = rivalSeeks(game);
  if (word) return text("seeks", { word: promptFor(game, word) });
  return text(terms.algorithm === "heuristic" ? "counts" : "seeks_all");
}

/**
 * @param {string} side
 * @param {number} score
 * @param {Game} game
 */
function drawLane(side, score, { plan }) {
  const pips = $(`${side}-pips`);
  $(`${side}-score`).replaceChildren(html("b", {}, String(score)), ` ${text("out_of", { total: plan.words.length })}`);
  pips.style.setProperty("--count", String(plan.words.length));
  pips.replaceChildren(...plan.words.map((_, index) => html("i", { class: index < score && "on" })));
}
