// The word list of the Solve view.

import { hue } from "../board/marks.js";
import { $, html } from "../dom.js";
import { counted, place, size } from "../wording.js";

const LAST_HINT = 3;

export function summary({ puzzle }, { answers }) {
  const missing = answers.filter(({ cells }) => !cells).length;
  if (answers.length === 0) return size(puzzle.grid);
  const found = missing ? `${missing.toLocaleString("en")} not in the grid` : "all in the grid";
  return `${size(puzzle.grid)} · ${counted(answers.length, "word")}, ${found}`;
}

export function drawAnswers(entries, actions) {
  const list = $("answers");
  const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
  list.replaceChildren(...entries.map((entry, index) => item(entry, index, actions)));
  const successor = list.children[focused];
  (successor?.querySelector("button") ?? successor)?.focus();
}

function item({ word, cells, direction, arrow, spelling, near_miss: near, shown, hint }, index, actions) {
  const button = (label, onclick) =>
    html("button", { class: "quiet", "aria-label": `${label}: ${word}`, onclick }, label);
  const level = (hint?.level ?? 0) + 1;
  const parts = [];
  if (!cells) {
    parts.push(html("span", { class: "place" }, "Not in the grid"));
    if (near) parts.push(shown ? html("p", {}, near.message) : button("Why?", () => actions.show(word)));
  } else if (shown) {
    const [start, end] = [cells[0], cells.at(-1)];
    const said = `from ${place(start)}, going ${direction}, to ${place(end)}`;
    const written = `(${start.join(", ")}) ${arrow} (${end.join(", ")})`;
    parts.push(html("span", { class: "place", role: "img", "aria-label": said, title: said }, written));
    if (spelling) parts.push(html("p", {}, `Spelled ${spelling} in the grid.`));
  } else {
    if (level <= LAST_HINT) parts.push(button(hint ? "More" : "Hint", () => actions.hint(word, level)));
    parts.push(button("Reveal", () => actions.show(word)));
    if (hint) parts.push(html("p", {}, hint.message));
  }
  const attributes = {
    class: cells ? shown && "shown" : "missing",
    style: { "--hue": hue(index) },
    tabindex: -1,
    onpointerenter: () => actions.light(index, true),
    onpointerleave: () => actions.light(index, false),
  };
  return html("li", attributes, html("b", { dir: "auto" }, word), parts);
}
