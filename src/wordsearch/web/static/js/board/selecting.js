// Picking a straight run of cells: by dragging, by tapping its two ends, or with the keyboard.

import { announce } from "../feedback.js";
import { same } from "../puzzles.js";
import { placeText, text } from "../texts.js";

/** Whether a line between these cells follows a row, a column or a diagonal. */
function inLine([row, column], [toRow, toColumn]) {
  return row === toRow || column === toColumn || Math.abs(toRow - row) === Math.abs(toColumn - column);
}

/** The cell in line with the start that is nearest to a point, so that a drag need not be exact. */
function snap([row, column], [y, x], board) {
  const angle = (Math.round(Math.atan2(y - row, x - column) / (Math.PI / 4)) * Math.PI) / 4;
  const [down, right] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  const room = (step, at, most) => (step > 0 ? most - at : step < 0 ? at - 1 : Infinity);
  const reach = Math.round(((y - row) * down + (x - column) * right) / (down ** 2 + right ** 2));
  const steps = Math.min(reach, room(down, row, board.rows), room(right, column, board.columns));
  return [row + down * steps, column + right * steps];
}

/** Until the signal is aborted, call `choose(start, end)` for each run picked. It says whether that was a find. */
export function enableSelecting(board, choose, signal) {
  let anchor = null; // a first end that waits for its second
  let drag = null;
  let drawn = null;

  function draw(start, end = start) {
    if (drawn?.key === `${start} ${end}`) return;
    drawn?.mark.remove();
    drawn = start && { key: `${start} ${end}`, mark: board.overlay.line(start, end, { kind: "selection" }) };
  }

  function preview(position) {
    draw(anchor, anchor && position && inLine(anchor, position) ? position : anchor);
  }

  function letGo() {
    anchor = drag = null;
    preview();
  }

  function finish(start, end) {
    letGo();
    choose(start, end);
  }

  function tap(position) {
    // A pair that finds nothing may have begun with a stray tap, so its second end starts the next try.
    if (anchor && inLine(anchor, position) && choose(anchor, position)) return letGo();
    if (anchor && same(anchor, position)) return letGo();
    anchor = position;
    preview();
    announce(`${placeText(position)}. ${text("other_end")}`);
  }

  function pointOf({ clientX, clientY }) {
    const { left, top, width } = board.element.getBoundingClientRect();
    return [clientY - top, clientX - left].map((length) => (length * board.columns) / width + 0.5);
  }

  const handlers = {
    pointerdown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      const start = board.nearest(pointOf(event));
      board.element.setPointerCapture(event.pointerId);
      drag = { start, end: start };
      if (!anchor) draw(start);
    },
    pointermove(event) {
      if (!event.isPrimary) return;
      if (!drag) return preview(board.nearest(pointOf(event)));
      drag.end = snap(drag.start, pointOf(event), board);
      if (!same(drag.start, drag.end)) anchor = null;
      if (!anchor) draw(drag.start, drag.end);
    },
    pointerup(event) {
      if (!drag || !event.isPrimary) return;
      const { start, end } = drag;
      drag = null;
      board.focus(end, { preventScroll: true });
      same(start, end) ? tap(start) : finish(start, end);
    },
    pointercancel() {
      drag = null;
      preview();
    },
    focusin(event) {
      if (!drag) preview(board.positionOf(event.target));
    },
    keydown(event) {
      if (event.key === "Escape") letGo();
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) tap(board.positionOf(event.target));
    },
  };
  for (const [name, handle] of Object.entries(handlers)) board.element.addEventListener(name, handle, { signal });

  // Where the board is larger than its frame a finger has to scroll it, and words are marked by tapping.
  const { frame } = board;
  const overflows = () => frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
  const fit = new ResizeObserver(() => frame.classList.toggle("scrolls", overflows()));
  fit.observe(frame);
  fit.observe(board.element);
  frame.classList.add("selectable");
  signal.addEventListener("abort", () => {
    letGo();
    fit.disconnect();
    frame.classList.remove("selectable");
  });
}
