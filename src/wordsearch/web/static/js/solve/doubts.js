// The letters of a photo that may be misread, each magnified over a box to correct it in.

import { letterInput } from "../board/editing.js";
import { $, html, svg } from "../dom.js";

const VIEW = 1.3; // cells across each magnified piece

/** With `keep`, the boxes stay as they are for as long as any doubt is left, so that the focus is not lost. */
export function drawDoubts({ puzzle, doubts, photo }, correct, { keep = false } = {}) {
  const list = $("doubts").querySelector("ul");
  $("doubts").hidden = doubts.length === 0;
  const letter = ([row, column]) => puzzle.grid[row - 1][column - 1];
  if (keep) {
    for (const input of list.querySelectorAll("input")) input.value = letter(input.position).trim();
    return;
  }
  const pieces = doubts.map(({ position, kind }, index) => {
    const input = Object.assign(letterInput(position, letter(position)), { position });
    input.onchange = () => correct(position, input.value);
    const caption = `${position.join(", ")} ${kind === "repaired" ? "repaired" : ""}`;
    return html("li", {}, html("label", {}, photo && magnified(photo, position, index), input, caption));
  });
  list.replaceChildren(...pieces);
}

function magnified({ image, width, height, centres }, [row, column], index) {
  const [x, y] = centres[row - 1][column - 1];
  const picture = index ? svg("use", { href: "#photo" }) : svg("image", { id: "photo", href: image, width, height });
  return svg("svg", { viewBox: [x - VIEW / 2, y - VIEW / 2, VIEW, VIEW].join(" "), "aria-hidden": "true" }, picture);
}
