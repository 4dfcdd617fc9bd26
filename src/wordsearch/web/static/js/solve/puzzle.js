// The left half of the desk: the title, and the board with its marks.

import { Board, same } from "../board/board.js";
import { enableEditing } from "../board/editing.js";
import { $ } from "../dom.js";

const DOUBTS = { doubtful: "hard to read", repaired: "changed to fit a word" };

let board = null;

export function drawPuzzle(desk, drawnCells, correct) {
  const { puzzle, photo } = desk;
  $("solve-title").textContent = puzzle.title ?? "Your puzzle";
  $("photo-choice").hidden = !photo;
  if (puzzle.grid.length * puzzle.grid[0].length > drawnCells) {
    board = null;
    $("solve-board").replaceChildren();
    $("solve-say").textContent = "This grid is too large to draw. The list gives each word’s place.";
    return;
  }
  const options = { photo: $("on-photo").checked ? photo : null, describedBy: "solve-say" };
  board = new Board($("solve-board"), puzzle.grid, options);
  $("solve-say").textContent = "To correct a letter, select it and type.";
  enableEditing(board, correct);
  rewrite(desk, [...desk.doubts.map(({ position }) => position), ...desk.corrected]);
}

/** Bring these cells up to date with their letters and doubts. */
export function rewrite({ puzzle, doubts, corrected }, positions) {
  for (const position of board ? positions : []) {
    const cell = board.cell(position);
    const doubt = doubts.find((one) => same(one.position, position));
    board.write(position, puzzle.grid[position[0] - 1][position[1] - 1]);
    cell.classList.toggle("corrected", corrected.some((one) => same(one, position)));
    for (const kind of Object.keys(DOUBTS)) cell.classList.toggle(kind, doubt?.kind === kind);
    cell.title = doubt ? `Read as ${cell.textContent}: ${DOUBTS[doubt.kind]}` : "";
  }
}

/** Draw what is revealed of each word. The result makes one word's mark stand out, or stop doing so. */
export function drawMarks(entries) {
  board?.marks.clear();
  const marks = entries.map((entry, index) => board && markOf(entry, index));
  return (index, lit) => marks[index]?.classList.toggle("lit", lit);
}

function markOf({ shown, cells, near_miss: near, hint }, index) {
  const { marks } = board;
  if (shown && cells) return marks.path(cells, { index });
  if (shown && near?.cells.length) return marks.path(near.cells, { kind: "dashed" });
  if (hint?.cell) return marks.line(hint.cell, hint.cell, { kind: "selection" });
  if (hint?.region) marks.region(...hint.region);
  return null;
}
