// @ts-check
// The Race view's part of the state, and every action on it.

/** @import { Plan } from "../types.js" */
/** @import { Game, Offer, Opponent, Run, Terms } from "./game.js" */
import { current } from "../current.js";
import { noteSeen, wasSeen } from "../seen.js";
import { forGood } from "../storage.js";
import { Part } from "../store.js";
import { size } from "../wording.js";
import { hasRival, isComplete, isSlowed } from "./game.js";
import { keepRecord } from "./records.js";

/**
 * @typedef {Opponent & {source: string, theme: string, size: string, level: string}} Setup
 *
 * @typedef {object} Racing
 * @property {"setup" | "track"} screen  The game waits while the setup is shown
 * @property {Setup} setup
 * @property {Offer | null} offered
 * @property {Game | null} game
 * @property {number | null} lit  the missed word that is shown alone
 */

export const USUAL = { theme: "", size: "12", level: "medium", pace: "steady", algorithm: "heuristic" };

/** @type {Racing} */
const initial = {
  screen: "setup",
  setup: { ...USUAL, ...forGood.load("setup"), source: "new" },
  offered: null,
  game: null,
  lit: null,
};

export const racing = new Part("race", initial);

const theGame = current(() => racing.now.game);
export const withGame = theGame.given;
/** @type {typeof theGame.watch} */
export const watchGame = (select, draw) => theGame.watch((game) => [game.id, ...select(game)], draw);

export const editSetup = (/** @type {Partial<Setup>} */ changes) =>
  racing.change({ setup: { ...racing.now.setup, ...changes } });

/**
 * Set up a race on this puzzle, against any opponent that comes with it.
 * @param {Offer & Partial<Opponent>} terms
 */
export function offer({ algorithm, pace, ...offered }) {
  const { setup } = racing.now;
  const opponent = { algorithm: algorithm ?? setup.algorithm, pace: pace ?? setup.pace };
  racing.step("setting up a race", { screen: "setup", offered }, { setup: { ...opponent, source: "own" } });
}

export const setUpAnother = () => racing.change({ screen: "setup", setup: { ...racing.now.setup, source: "new" } });

export const returnToTrack = () => racing.change({ screen: "track" });

/** @type {(terms: Terms, plan: Plan) => Game} */
export function newGame(terms, plan) {
  const [id, watching] = [String(Math.random()), Boolean(terms.watching) && isSlowed(terms)];
  return { id, terms, plan, elapsed: 0, finds: [], paused: false, watching, enlarged: false, ending: null };
}

/** @type {(terms: Terms, plan: Plan) => void} */
export function begin(terms, plan) {
  const { source: _, ...habits } = racing.now.setup;
  forGood.save("setup", habits);
  const game = newGame(terms, plan);
  noteSeen(terms.puzzle.grid, game.watching ? null : game.id);
  racing.step("starting the race", { screen: "track", game, lit: null });
}

/**
 * A game that is worth going on with in another tab.
 * @param {Racing} state
 */
export function describeRace({ game }) {
  const isUnderWay = game && !game.ending && (game.finds.length > 0 || game.paused || hasRival(game));
  if (!isUnderWay) return null;
  const { title, grid } = game.terms.puzzle;
  return `${title ?? size(grid)}, ${game.finds.length} of ${game.plan.words.length} found`;
}

/** @type {(game: Game, changes: Partial<Game>) => void} */
const play = (game, changes) => racing.change({ game: { ...game, ...changes } });

/** @type {(game: Game, seconds: number) => void} */
export const advance = (game, seconds) => play(game, { elapsed: game.elapsed + seconds });

/** @type {(game: Game, paused: boolean) => void} */
export const pause = (game, paused) => play(game, { paused });

export const toggleEnlarged = (/** @type {Game} */ game) => play(game, { enlarged: !game.enlarged });

/** @type {(game: Game, watching: boolean) => void} */
export const watchRival = (game, watching) => {
  noteSeen(game.terms.puzzle.grid);
  play(game, { watching });
};

/** Whether the player has had no help with this grid. */
const isFair = (/** @type {Game} */ { id, terms }) => !wasSeen(terms.puzzle.grid, id);

/**
 * Credit the player with these words. The last of them ends the race.
 * @param {Game} before
 * @param {Run[]} runs
 */
export function credit(before, runs) {
  const game = { ...before, finds: [...before.finds, ...runs.map((run) => ({ ...run, at: before.elapsed }))] };
  noteSeen(game.terms.puzzle.grid, game.id);
  const counts = isFair(game);
  play(game, isComplete(game) ? { ending: { counts, isRecord: counts && keepRecord(game) } } : {});
}

/** @param {Game} game */
export function giveUp(game) {
  noteSeen(game.terms.puzzle.grid);
  racing.step("giving up", { game: { ...game, ending: { counts: false, isRecord: false } }, lit: null });
}

export const lightMissed = (/** @type {number} */ index) =>
  racing.change({ lit: racing.now.lit === index ? null : index });
