// @ts-check
// The desk's board, with a mark for whatever is revealed of each word.

/** @import { Position } from "../types.js" */
/** @import { Desk, Entry } from "./desk.js" */
import { Board } from "../board/board.js";
import { enableEditing } from "../board/editing.js";
import { zoomTo } from "../board/zoom.js";
import { $ } from "../dom.js";
import { cellCount } from "../puzzles.js";
import { noteSeen } from "../seen.js";
import { correctedCells, entriesOf, isLit, openDoubts } from "./desk.js";
import { correct, showPhoto, watchDesk, withDesk } from "./state.js";

const DOUBTS = { doubtful: "hard to read", repaired: "changed to fit a word" };

/** None, for a grid that is too large to draw. */
let board = /** @type {Board | null} */ (null);
/** @type {Map<string, Element | null>} */
let marks = new Map();
/** @type {Element[]} */
let faultMarks = [];

/** @param {number} drawnCells */
export function startPuzzle(drawnCells) {
  const onPhoto = $("on-photo", HTMLInputElement);
  onPhoto.onchange = () => showPhoto(onPhoto.checked);
  const layout = (/** @type {Desk} */ desk) => [desk.asRead, desk.onPhoto];
  watchDesk(layout, (desk) => layOut(desk, drawnCells));
  const drawing = (/** @type {Desk} */ desk) => [...layout(desk), desk.puzzle, desk.doubts, desk.findings, desk.shown];
  watchDesk(drawing, draw);
  watchDesk((desk) => [...drawing(desk), desk.lit], showAlone);
  watchDesk((desk) => [...layout(desk), desk.lit], zoomToLit);
}

/** Make a word's mark stand out for as long as the pointer is on its entry. */
export function hover(/** @type {string | null} */ word) {
  for (const [other, mark] of marks) mark?.classList.toggle("lit", other === word);
}

/** Put a few pasted letters in the cell that has the focus, and say whether it took them. More is a puzzle or a list. */
export function pasteInCell(/** @type {string} */ text) {
  const position = document.activeElement && board?.positionOf(document.activeElement);
  if (!position || !/^\S{1,16}$/u.test(text)) return false;
  withDesk(correct)(position, text);
  return true;
}

/**
 * @param {Desk} desk
 * @param {number} drawnCells
 */
function layOut({ puzzle, photo, onPhoto }, drawnCells) {
  $("photo-choice").hidden = !photo;
  $("on-photo", HTMLInputElement).checked = onPhoto;
  if (cellCount(puzzle.grid) > drawnCells) {
    board = null;
    $("solve-board").replaceChildren();
    $("solve-say").textContent = "This grid is too large to draw. The list gives each word’s place.";
    return;
  }
  board = new Board($("solve-board"), puzzle.grid, { photo: onPhoto ? photo : null, describedBy: "solve-say" });
  $("solve-say").textContent = "To correct a letter, select it and type.";
  enableEditing(board, withDesk(correct));
}

/** @param {Desk} desk */
function draw(desk) {
  const drawn = board;
  if (!drawn) return;
  const entries = entriesOf(desk);
  const revealed = entries.flatMap(({ word, answer, shown }) =>
    shown && answer?.cells ? [{ cells: answer.cells, note: `in ${word}` }] : [],
  );
  drawn.rewrite(desk.puzzle.grid);
  drawn.annotate([
    ...revealed,
    { cells: entries.flatMap(({ answer, shown }) => (shown && answer?.near_miss?.odd) || []), note: "slip", kind: "odd" },
    ...openDoubts(desk).map(({ position, kind }) => ({ cells: [position], note: DOUBTS[kind], kind })),
    { cells: correctedCells(desk), note: "corrected", kind: "corrected" },
  ]);
  drawn.marks.clear();
  marks = new Map(entries.map((entry, index) => [entry.word, markOf(drawn, entry, index)]));
  if (revealed.length > 0 || entries.some(({ hint }) => hint)) noteSeen(desk.puzzle.grid);
}

/** @param {Desk} desk */
function showAlone(desk) {
  for (const mark of faultMarks) mark.remove();
  faultMarks = faultyPlaces(desk).flatMap((cells) => board?.marks.path(cells, { kind: "dashed alone" }) ?? []);
  for (const [word, mark] of marks) mark?.classList.toggle("alone", isLit(desk, word));
}

/**
 * @param {Board} board
 * @param {Entry} entry
 * @param {number} index
 * @returns {Element | null}
 */
function markOf({ marks }, entry, index) {
  const cells = revealedCells(entry);
  if (cells.length === 0) return entry.hint?.region && !entry.shown ? marks.region(...entry.hint.region) : null;
  if (!entry.shown) return marks.path(cells, { kind: "selection" });
  return marks.path(cells, entry.answer?.cells ? { index } : { kind: "dashed" });
}

/**
 * @param {Entry} entry
 * @returns {Position[]}
 */
function revealedCells({ answer, shown, hint }) {
  if (shown) return answer?.cells ?? answer?.near_miss?.cells ?? [];
  return hint?.cell ? [hint.cell] : [];
}

const faultyPlaces = (/** @type {Desk} */ desk) =>
  desk.report?.faults.find(({ word, kind }) => isLit(desk, word, kind))?.places ?? [];

/** @param {Desk} desk */
function zoomToLit(desk) {
  const lit = entriesOf(desk).filter(({ word }) => isLit(desk, word));
  if (board) zoomTo(board, [...faultyPlaces(desk).flat(), ...lit.flatMap(revealedCells)]);
}
