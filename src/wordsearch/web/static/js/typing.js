// @ts-check
// How an undo spares what was typed after the step that it takes back.

/** @import { Merge } from "./store.js" */

/** @type {Merge} */
export const keepTyped = (_wanted, _written, typed) => typed;

/**
 * The wanted text, and after it every line that has been typed since the step wrote its own. A closed box is null.
 * @type {(wanted: string | null, written: string | null, typed: string | null) => string | null}
 */
export function keepLines(wanted, written, typed) {
  if (wanted === null || typed === null) return wanted ?? typed;
  const known = new Set([wanted, written ?? ""].flatMap((text) => text.split("\n")));
  const added = typed.split("\n").filter((line) => line.trim() && !known.has(line));
  return [wanted.trimEnd(), ...added].filter(Boolean).join("\n");
}
