// @ts-check
// A refusal ends with the remedies that the library has tried. Each gets a button.

/** @import { Recipe } from "./state.js" */
import { Refusal } from "../api.js";
import { button } from "../dom.js";

/** @type {{field: keyof Recipe, wording: RegExp, label: (value: string, words: string) => string}[]} */
const REMEDIES = [
  { field: "size", wording: /the size (\d+x\d+)/, label: (size) => `Make it ${size}` },
  { field: "size", wording: /leaving the size out()/, label: () => "Leave the size out" },
  { field: "keys_per_page", wording: /(\d+) keys? a page/, label: (_, words) => `Print ${words}` },
  { field: "paper", wording: /the paper (\w+)/, label: (paper) => `Use ${paper} paper` },
];

/**
 * What adds those buttons to a refusal, and passes it on.
 * @param {(changes: Partial<Recipe>) => void} retry
 * @returns {(error: unknown) => never}
 */
export const remedyOffer = (retry) => (error) => {
  if (!(error instanceof Refusal)) throw error;
  // Only the last sentence counts: those before it quote the user's own words.
  const advice = error.message.match(/\. Try ([^.]+)\.$/)?.[1] ?? "";
  for (const { field, wording, label } of REMEDIES) {
    const [words, value] = advice.match(wording) ?? [];
    if (words) error.offers.push(button(label(value, words), () => retry({ [field]: value })));
  }
  throw error;
};
