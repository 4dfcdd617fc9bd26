// The Race view: from the setup to the track to the result, and round again.

import { post } from "../api.js";
import { $ } from "../dom.js";
import { showProblem } from "../feedback.js";
import { Game } from "./game.js";
import { termsFrom } from "./link.js";
import { keepRecord } from "./records.js";
import { showResult } from "./result.js";
import { showSetup, startSetup } from "./setup.js";
import { Track } from "./track.js";

let track = null;
let inView = false;

export function start(choices) {
  startSetup(choices, begin);
  $("again").onclick = () => {
    setUp();
    $("start").focus();
  };
  document.addEventListener("visibilitychange", attend);
  addEventListener("pagehide", () => track?.game.save());
  const game = Game.restore();
  game ? play(game) : setUp();
}

/** The view comes or goes. A friend's link brings its terms. */
export function visit(shown, link) {
  inView = shown;
  attend();
  if (!shown || !link) return;
  history.replaceState(null, "", "#race");
  const terms = termsFrom(link);
  terms ? setUp(terms) : showProblem("This link is cut off or damaged. Ask your friend to copy it again.");
}

/** Set up a race on a puzzle from another view. */
export function offer(terms) {
  setUp(terms);
  location.hash = "race";
}

/** The clock runs only while the player can see the grid. */
function attend() {
  track?.attend(inView && !document.hidden);
}

function setUp(terms) {
  track?.close();
  track = null;
  Game.forget();
  $("race-track").hidden = true;
  showSetup(terms);
}

async function begin(terms) {
  const { puzzle, rules, algorithm, pace } = terms;
  play(Game.begin(terms, await post("race", { ...rules, ...puzzle, algorithm, pace })));
  scrollTo(0, 0);
  track.board.focus([1, 1], { preventScroll: true });
}

function play(game) {
  track?.close();
  $("race-setup").hidden = true;
  $("race-track").hidden = false;
  $("race-play").hidden = game.progress.over;
  $("race-result").hidden = true;
  track = new Track(game, () => {
    game.end();
    game.save({ record: keepRecord(game) });
    play(game);
    $("verdict").focus();
  });
  if (game.progress.over) showResult(game);
  attend();
}
