// @ts-check
// The Race view with a server behind it, which makes the puzzles, plans the races and writes the files for friends.

/** @import { Choices, Rules } from "../types.js" */
/** @import { Offer } from "./game.js" */
import { post } from "../api.js";
import { keepWork, offerWork } from "../closed-tabs.js";
import { $, button } from "../dom.js";
import { downloadFrom } from "../downloads.js";
import { Problem } from "../feedback.js";
import { addOptions } from "../forms.js";
import { Lane } from "../lanes.js";
import { goTo } from "../page.js";
import { text } from "../texts.js";
import { ALONE, FULL_SPEED } from "./game.js";
import { termsFrom } from "./link.js";
import { chooseOpponent } from "./setup.js";
import { begin, describeRace, offer, racing, setUpAnother, withGame } from "./state.js";
import { startRace } from "./view.js";

/** @type {Record<string, number>} */
const WORDS_FOR_SIZE = { 10: 6, 12: 10, 15: 15, 20: 20 };

const lane = new Lane(racing);

/** @param {Choices} choices */
export function startServedRace({ paces, levels, themes }) {
  addOptions($("race-theme"), Object.keys(themes));
  addOptions($("race-level"), levels);
  startRace(paces, start, ({ puzzle, rules, list, language, message }, challenge) => {
    const ending = ` ${text(challenge.challenger ? "answer_file" : "challenge_file")}.html`;
    downloadFrom($("share"), "playable", { ...rules, ...puzzle, list, language, message, ...challenge }, ending);
  });
  $("again").onclick = setUpAnother;
  $("same-again").onclick = withGame(chooseOpponent);
  keepWork(racing, describeRace);
  offerWork(racing, $("race-work"));
}

/**
 * Go to the Race view, set up for this puzzle.
 * @param {Offer} offered
 */
export function raceOn(offered) {
  offer(offered);
  goTo("race");
}

/** @param {string} link  the last part of a friend's link */
export function openLink(link) {
  const read = async () => {
    const terms = termsFrom(link);
    if (!terms) throw new Problem("This link is cut off or damaged. Ask your friend to copy it again.");
    return terms;
  };
  lane.ask($("top"), read, offer);
}

function start() {
  lane.ask($("start"), planned, ({ terms, plan }) => begin(terms, plan));
}

/** @param {AbortSignal} signal */
async function planned(signal) {
  const { source, theme, size, level, algorithm, pace } = racing.now.setup;
  const recipe = { theme: theme || null, level, size, count: WORDS_FOR_SIZE[size] };
  /** @type {Offer} */
  const offered = source === "own" ? ownPuzzle() : { puzzle: (await post("generate", recipe, signal)).puzzle, level, message: "" };
  const question = { ...offered.rules, ...offered.puzzle, algorithm, pace: pace === ALONE ? FULL_SPEED : pace };
  return { terms: { ...offered, algorithm, pace }, plan: await post("race", question, signal) };
}

function ownPuzzle() {
  const { offered } = racing.now;
  if (!offered) throw new Problem("Open a puzzle first, or choose a new one.");
  const { wrap, bends, wildcard, ...straight } = offered.rules ?? /** @type {Rules} */ ({});
  if (!(wrap || bends || wildcard)) return offered;
  const anyway = button("Race on its straight words", () => {
    offer({ ...offered, rules: straight });
    start();
  });
  throw new Problem("A race is for words in straight lines, with no wrapping, bends or wildcard.", [anyway]);
}
