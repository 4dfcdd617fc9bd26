// @ts-check
// Work outlasts its tab. The browser keeps each view's latest state for each tab, and a new tab offers to go on.

/** @import { Sight } from "./seen.js" */
import { button, html } from "./dom.js";
import { packed, unpacked } from "./packing.js";
import { noteSeen, seen } from "./seen.js";
import { forGood } from "./storage.js";
import { alsoSave, KEY, Part } from "./store.js";

/** @typedef {{name: string, at: number, about: string, rows: unknown[]}} Work  `rows` is its packed state */

const MOST_KEPT = 30;
const MOST_OFFERED = 3; // in each view

// A tab that is duplicated starts with its twin's state, so each load takes a new name.
const tab = new Part("tab", { id: "" });
const [formerId, id] = [tab.now.id, String(Math.random())];
tab.change({ id });

/** @type {(part: Part<any>, tabId: string) => string} */
const nameOf = (part, tabId) => `work.${KEY}.${part.name}.${tabId}`;

/** @type {(start: string) => Work[]} */
const newestFirst = (start) =>
  forGood
    .names(start)
    .map((name) => ({ ...forGood.load(name), name }))
    .sort((one, other) => other.at - one.at);

/** What other tabs have left in this view. */
export const leftIn = (/** @type {Part<any>} */ part) =>
  newestFirst(nameOf(part, "")).filter(({ name }) => name !== nameOf(part, id));

/**
 * Keep the view's state whenever it holds work.
 * @template T
 * @param {Part<T>} part
 * @param {(state: T) => string | null} describe  names the work, if there is any
 */
export function keepWork(part, describe) {
  const name = nameOf(part, id);
  let kept = /** @type {T | null} */ (null);
  function keep() {
    if (kept === part.now && forGood.names(name).length > 0) return true;
    const about = describe(part.now);
    kept = null;
    forGood.remove(name);
    if (!about) return true;
    if (!saveMakingRoom(name, { at: Date.now(), about, rows: packed([part.now, seen.now.sights]) })) return false;
    kept = part.now;
    return true;
  }
  if (formerId) forGood.remove(nameOf(part, formerId));
  for (const old of newestFirst("work.").slice(MOST_KEPT)) forGood.remove(old.name);
  keep();
  alsoSave(keep);
}

/** @type {(name: string, value: object) => boolean} */
function saveMakingRoom(name, value) {
  while (!forGood.save(name, value)) {
    const oldest = newestFirst("work.").findLast((work) => !work.name.endsWith(id));
    if (!oldest) return false;
    forGood.remove(oldest.name);
  }
  return true;
}

/**
 * The work's state, which from now on is this tab's to keep. What was seen of its answers stays seen.
 * @param {Work} work
 */
export function takeOver(work) {
  /** @type {[any, Sight[]]} */
  const [state, sights] = unpacked((forGood.load(work.name) ?? work).rows); // its tab may have gone on since
  forGood.remove(work.name);
  for (const { grid, race } of sights) noteSeen(grid, race);
  return state;
}

/**
 * Offer what other tabs have left in this view.
 * @param {Part<any>} part
 * @param {HTMLElement} place
 */
export function offerWork(part, place) {
  for (const work of leftIn(part).slice(0, MOST_OFFERED)) {
    const answer = (/** @type {() => void} */ act) => () => {
      notice.remove();
      act();
    };
    const goOn = answer(() => part.step("going on with earlier work", takeOver(work)));
    const discard = answer(() => forGood.remove(work.name));
    const notice = html(
      "p",
      { class: "notice" },
      ["Go on where you left off? ", html("bdi", {}, work.about)],
      [button("Go on", goOn), button("Discard", discard, { class: "quiet" })],
    );
    place.append(notice);
  }
}
