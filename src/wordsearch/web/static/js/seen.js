// @ts-check
// The grids that the user knows already, on which a time proves nothing. No undo takes that back.

/** @import { Grid } from "./types.js" */
import { alike } from "./puzzles.js";
import { Part } from "./store.js";

/** @typedef {{grid: Grid, race: string | null}} Sight */

const MOST = 20;

export const seen = new Part("seen", { sights: /** @type {Sight[]} */ ([]) });

/**
 * Note that some of the grid's answers were shown, or only that a `race` on it began.
 * @param {Grid} grid
 * @param {string | null} race
 */
export function noteSeen(grid, race = null) {
  const { sights } = seen.now;
  if (sights.some((sight) => sight.race === race && alike(sight.grid, grid))) return;
  seen.change({ sights: [{ grid, race }, ...sights].slice(0, MOST) });
}

/** @type {(grid: Grid, apartFromRace?: string) => boolean} */
export const wasSeen = (grid, apartFromRace) =>
  seen.now.sights.some((sight) => sight.race !== apartFromRace && alike(sight.grid, grid));
