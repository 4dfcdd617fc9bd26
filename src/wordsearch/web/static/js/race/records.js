// The best time for each size of puzzle, kept in the browser.

import { $, html } from "../dom.js";
import { forGood } from "../storage.js";
import { clock, counted, size } from "../wording.js";

/** Keep the game's time if it is the best of its size, and say whether it is. */
export function keepRecord({ terms, plan, progress, complete, time }) {
  const records = forGood.load("records") ?? {};
  const kind = `${size(terms.puzzle.grid)}, ${counted(plan.words.length, "word")}`;
  if (!complete || progress.watched || records[kind]?.time <= time) return false;
  forGood.save("records", { ...records, [kind]: { time, title: terms.puzzle.title, words: plan.words.length } });
  return true;
}

export function drawRecords() {
  const records = Object.entries(forGood.load("records") ?? {});
  records.sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }));
  const rows = records.map(([kind, { time, title, words }]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, kind),
      html("td", {}, html("bdi", {}, title ?? "Untitled")),
      html("td", { class: "number" }, clock(time)),
      html("td", { class: "number" }, `${(time / words).toFixed(1)} s`),
    ),
  );
  $("records").hidden = rows.length === 0;
  $("records").querySelector("tbody").replaceChildren(...rows);
}
