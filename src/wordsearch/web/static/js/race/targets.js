// @ts-check
// The list of a race: the words or clues to find, and afterwards the words that were missed.

/** @import { Target } from "../types.js" */
/** @import { Game } from "./game.js" */
import { hue } from "../board/marks.js";
import { $, html, showText, updateList } from "../dom.js";
import { cellsBetween } from "../puzzles.js";
import { placeText, text } from "../texts.js";
import { clueFor, findOf, hasClues, hasRival, promptFor } from "./game.js";
import { enablePaging } from "./paging.js";
import { lightMissed, racing, watchGame } from "./state.js";

export function startTargets() {
  enablePaging($("race-words"), $("more-words"));
  watchGame((game) => [game.finds, game.ending, racing.now.lit], draw);
  watchGame(
    (game) => [game.ending],
    () => $("race-words").scrollTo(0, 0),
  );
}

/** @param {Game} game */
function draw(game) {
  const { terms, plan, ending } = game;
  const list = $("race-words");
  const items = plan.words.flatMap((target, index) => {
    const style = { "--hue": hue(index) };
    if (!ending) return html("li", { class: findOf(game, index) && "found", style }, sought(game, target, index));
    return findOf(game, index) ? [] : html("li", { class: "missed", style }, missed(target, index));
  });
  updateList(list, items);
  $("race-list").hidden = items.length === 0;
  list.ariaLabel = text(ending ? "missed" : "count");
  list.classList.toggle("clued", !ending && hasClues(game));
  $("race-title").textContent = terms.puzzle.title || text("untitled");
  showText($("task"), !ending && text(hasClues(game) ? "find_clues" : "find_words"));
  $("race-track").classList.toggle("alone", !hasRival(game));
  const lacking = plan.missing.length > 0 && text("left_out", { words: plan.missing.join(", ") });
  showText($("left-out"), lacking);
}

/**
 * A clue stands in for its word until that is found.
 * @param {Game} game
 * @param {Target} target
 * @param {number} index
 */
function sought(game, { word, answer }, index) {
  const clue = clueFor(game, word);
  if (findOf(game, index)) return [html("bdi", {}, word), html("span", { class: "unseen" }, `, ${text("is_found")}`)];
  return [html("bdi", {}, promptFor(game, word)), clue && html("small", {}, ` (${cellsBetween(answer).length})`)];
}

/**
 * @param {Target} target
 * @param {number} index
 */
function missed({ word, answer }, index) {
  const attributes = {
    id: `missed-${index}`,
    "aria-label": `${word}, ${answer.map(placeText).join(" – ")}`,
    "aria-pressed": String(racing.now.lit === index),
    onclick: () => lightMissed(index),
  };
  return html("button", attributes, html("bdi", {}, word));
}
