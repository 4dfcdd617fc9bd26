// @ts-check
// The board of a race, and the controls beside it.

/** @import { Position } from "../types.js" */
/** @import { Game, Run } from "./game.js" */
import { askFirst } from "../asking.js";
import { Board } from "../board/board.js";
import { enableSelecting } from "../board/selecting.js";
import { zoomTo } from "../board/zoom.js";
import { $, all } from "../dom.js";
import { announce } from "../feedback.js";
import { cellsBetween, same } from "../puzzles.js";
import { text } from "../texts.js";
import { readClock } from "./clock.js";
import { findOf, isComplete, isSlowed, rivalEye, rivalFinds, runsBetween } from "./game.js";
import { credit, giveUp, pause, racing, toggleEnlarged, watchGame, watchRival, withGame } from "./state.js";

const FRESH = 0.1; // seconds for which a find is new enough to fade in
const NEWS = 4000; // milliseconds until the caption says again how to mark a word

/** @type {Board} */
let board;
let selecting = new AbortController();
let newsTimer = 0;

export function startTrack() {
  const watching = $("watch", HTMLInputElement);
  const beforeAnswers = (/** @type {(game: Game) => void} */ show) => askFirst(text("sure"), text("show"), withGame(show));
  watching.onchange = withGame((game) => {
    watching.checked = game.watching;
    if (game.watching) watchRival(game, false);
    else beforeAnswers((now) => watchRival(now, true));
  });
  $("pause").onclick = withGame((game) => pause(game, true));
  $("resume").onclick = withGame((game) => pause(game, false));
  $("stop").onclick = () => beforeAnswers(giveUp);
  $("enlarge").onclick = withGame(toggleEnlarged);
  watchGame((game) => [game.ending], layOut);
  watchGame((game) => [game.ending, game.enlarged], drawScale);
  watchGame((game) => [game.ending, game.paused, game.watching], drawControls);
  watchGame((game) => [game.ending, game.finds, shownOfRival(game).length, racing.now.lit], drawMarks);
  watchGame((game) => [game.ending, racing.now.lit], zoomToLit);
  watchGame(
    (game) => [game.ending, eyeOf(game)],
    (game) => board.overlay.eye(eyeOf(game)),
  );
}

const shownOfRival = (/** @type {Game} */ game) => (game.watching && !game.ending ? rivalFinds(game) : []);

const eyeOf = (/** @type {Game} */ game) => game.watching && !game.ending && rivalEye(game);

/** @param {Game} game */
function layOut(game) {
  selecting.abort();
  selecting = new AbortController();
  board = new Board($("race-board"), game.terms.puzzle.grid, { describedBy: "race-keys" });
  if (!game.ending) enableSelecting(board, choose, selecting.signal);
  $("race-track").style.setProperty("--grid-rows", String(board.rows));
  $("race-track").style.setProperty("--grid-columns", String(board.columns));
}

/** @param {Game} game */
function drawScale(game) {
  const { ending, enlarged } = game;
  board.frame.classList.toggle("enlarged", enlarged && !ending);
  $("enlarge").hidden = Boolean(ending);
  $("enlarge").textContent = text(enlarged ? "whole_grid" : "enlarge");
  clearTimeout(newsTimer);
  $("race-say").textContent = ending && !isComplete(game) ? text("missed_shown") : "";
}

/** @param {Game} game */
function drawControls(game) {
  const paused = game.paused && !game.ending;
  $("paused").hidden = !paused;
  $("race-track").classList.toggle("running", !game.paused && !game.ending);
  for (const element of all("[data-paused-away]")) element.inert = paused;
  $("race-controls").hidden = Boolean(game.ending);
  $("watching").hidden = !isSlowed(game.terms);
  $("watch", HTMLInputElement).checked = game.watching;
}

/** @param {Game} game */
function drawMarks(game) {
  const { marks } = board;
  marks.clear();
  const annotations = game.plan.words.flatMap(({ word, answer }, index) => {
    const find = findOf(game, index);
    if (find) {
      marks.line(find.start, find.end, { index, kind: game.elapsed - find.at < FRESH ? "fresh" : "" });
      return { cells: cellsBetween([find.start, find.end]), note: `${text("is_found")}: ${word}` };
    }
    if (!game.ending) return [];
    marks.line(...answer, { index, kind: racing.now.lit === index ? "missed alone" : "missed" });
    return { cells: cellsBetween(answer), note: `${text("missed")}: ${word}` };
  });
  board.annotate(annotations);
  for (const { found } of shownOfRival(game)) marks.line(...found, { kind: "dashed" });
}

/** @param {Game} game */
function zoomToLit({ plan }) {
  const { lit } = racing.now;
  zoomTo(board, lit === null ? [] : plan.words[lit].answer);
}

/**
 * Judge a run that the player has marked, and say whether it was a find.
 * @param {Position} start
 * @param {Position} end
 */
function choose(start, end) {
  readClock();
  const { game } = racing.now;
  if (!game) return false;
  const runs = runsBetween(game, start, end);
  const finds = runs.filter(({ index }) => !findOf(game, index));
  const named = (/** @type {Run[]} */ some) => some.map(({ index }) => game.plan.words[index].word).join(", ");
  if (finds.length) {
    say(text("found", { word: named(finds) }));
    announce(`${game.finds.length + finds.length} ${text("out_of", { total: game.plan.words.length })}.`);
    credit(game, finds);
  } else if (runs.length) {
    say(text("found_before", { word: named(runs) }));
  } else if (!same(start, end)) {
    const mark = board.overlay.line(start, end, { kind: "wrong" });
    setTimeout(() => mark.remove(), 700);
    say(text("wrong"));
  }
  return finds.length > 0;
}

/** @param {string} news */
function say(news) {
  $("race-say").textContent = news;
  announce(news);
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => $("race-say").replaceChildren(), NEWS);
}
