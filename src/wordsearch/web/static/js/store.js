// @ts-check
// The one state of a tab. Actions replace values and never alter them, views watch, and it is saved whole.

import { packed, unpacked } from "./packing.js";
import { forThisTab } from "./storage.js";

/**
 * @typedef {{within: string | null, name: string, from: unknown, to: unknown}} Edit  of a field, or of one within a field
 * @typedef {{label: string, edits: Edit[]}} Step
 * @typedef {(wanted: any, written: any, typed: any) => unknown} Merge
 */
/**
 * @template T
 * @typedef {{now: T, past: Step[], future: Step[]}} Timeline
 */

const MOST_STEPS = 50;
const SAVE_EVERY = 2000; // milliseconds
// An offline file has a key of its own. Raise the page's whenever a release changes the shape of the state.
export const KEY = `tab.${document.documentElement.dataset.key}`;

/** @type {Record<string, Timeline<any>>} */
const tab = unpacked(forThisTab.load(KEY) ?? [{}]);
/** @type {(() => void)[]} */
const watchers = [];
/** @type {(() => boolean)[]} */
const savers = [];
let saveTimer = 0;

/**
 * A share of the state, with its own steps to undo: undoing in one view leaves the others alone.
 * @template T
 */
export class Part {
  #typed;

  /**
   * @param {string} name
   * @param {T} initial
   * @param {Record<string, Merge>} typed  for each field that is typed in, how an undo spares what was typed since
   */
  constructor(name, initial, typed = {}) {
    this.name = name;
    this.#typed = typed;
    tab[name] ??= { now: initial, past: [], future: [] };
  }

  /** @returns {Timeline<T>} */
  get timeline() {
    return tab[this.name];
  }

  get now() {
    return this.timeline.now;
  }

  /**
   * A change that destroys nothing.
   * @param {Partial<T>} changes
   */
  change(changes) {
    this.#become({ ...this.timeline, now: { ...this.now, ...changes } });
  }

  /**
   * A change that can be undone, which takes back these fields and no other. The label follows the word "Undo".
   * @param {string} label
   * @param {Partial<T>} changes
   * @param {{[Name in keyof T]?: Partial<T[Name]>}} inner  changes within a field's value
   */
  step(label, changes, inner = {}) {
    /** @type {(within: string | null, fields: any) => Edit[]} */
    const editsOf = (within, fields) =>
      Object.entries(fields).map(([name, to]) => ({ within, name, from: holder(this.now, within)[name], to }));
    const edits = [editsOf(null, changes), ...Object.entries(inner).map((each) => editsOf(...each))].flat();
    const [now, back] = this.#taken({ label, edits });
    this.#become({ now, past: [back, ...this.timeline.past].slice(0, MOST_STEPS), future: [] });
  }

  undo() {
    const [step, ...past] = this.timeline.past;
    if (!step) return;
    const [now, back] = this.#taken(step);
    this.#become({ now, past, future: [back, ...this.timeline.future] });
  }

  redo() {
    const [step, ...future] = this.timeline.future;
    if (!step) return;
    const [now, back] = this.#taken(step);
    this.#become({ now, past: [back, ...this.timeline.past], future });
  }

  /**
   * The state after a step, and the step that leads back from there.
   * @param {Step} step
   * @returns {[T, Step]}
   */
  #taken({ label, edits }) {
    let state = this.now;
    const back = edits.map(({ within, name, from, to }) => {
      const present = holder(state, within)[name];
      const value = name in this.#typed && present !== from ? this.#typed[name](to, from, present) : to;
      state = { ...state, ...(within ? { [within]: { ...holder(state, within), [name]: value } } : { [name]: value }) };
      return { within, name, from: value, to: present };
    });
    return [state, { label, edits: back }];
  }

  /** @param {Timeline<T>} timeline */
  #become(timeline) {
    tab[this.name] = timeline;
    saveTimer ||= setTimeout(save, SAVE_EVERY);
    for (const watcher of watchers) watcher();
  }
}

/** @type {(state: any, within: string | null) => any} */
const holder = (state, within) => (within ? state[within] : state);

/** @type {(some: unknown[], others: unknown[]) => boolean} */
const identical = (some, others) =>
  some.length === others.length && some.every((value, index) => value === others[index]);

/**
 * Call `react` now, and again whenever any of the selected values has been replaced.
 * @param {() => unknown[]} select
 * @param {() => void} react
 */
export function watch(select, react) {
  let seen = select();
  watchers.push(() => {
    const before = seen;
    seen = select();
    if (!identical(before, seen)) react();
  });
  react();
}

/** The `saver` says whether it found room. */
export const alsoSave = (/** @type {() => boolean} */ saver) => savers.push(saver);

/** Save as much as the browser has room for, and say whether the user's own work is part of that. */
function save() {
  clearTimeout(saveTimer);
  saveTimer = 0;
  const present = Object.entries(tab).map(([name, { now }]) => [name, { now, past: [], future: [] }]);
  const fits = forThisTab.save(KEY, packed(tab)) || forThisTab.save(KEY, packed(Object.fromEntries(present)));
  // What is too large for the tab's storage must not push other tabs' work out of the browser's.
  return fits && savers.map((saver) => saver()).every(Boolean);
}

document.addEventListener("visibilitychange", save);
addEventListener("pagehide", save);
addEventListener("beforeunload", (event) => save() || event.preventDefault());
