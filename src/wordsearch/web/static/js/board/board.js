// @ts-check
// A grid on the screen, plain or over its photo, with a cell in focus that the arrow keys move.

/** @import { Grid, Photo, Position } from "../types.js" */
import { html } from "../dom.js";
import { isBlank, letterAt } from "../puzzles.js";
import { text } from "../texts.js";
import { Marks } from "./marks.js";

/** @typedef {{cells: Position[], note: string, kind?: string}} Annotation */

/** @type {Record<string, number[]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

/** @type {(number: number, most: number) => number} */
const within = (number, most) => Math.max(1, Math.min(most, Math.round(number)));

export class Board {
  #cells;
  /** @type {Map<Element | null, Position>} */
  #positions = new Map();
  #current = [1, 1];
  /** @type {Annotation[]} */
  #annotations = [];

  /**
   * @param {HTMLElement} frame
   * @param {Grid} grid
   * @param {{photo?: Photo | null, describedBy?: string}} options
   */
  constructor(frame, grid, { photo, describedBy } = {}) {
    this.frame = frame;
    this.grid = grid;
    this.rows = grid.length;
    this.columns = grid[0].length;
    this.#cells = grid.map((row, r) => row.map((_, c) => this.#makeCell([r + 1, c + 1], photo?.centres[r][c])));
    this.#makeCurrent([1, 1]);
    this.element = html(
      "div",
      { role: "grid", "aria-label": text("letters"), "aria-describedby": describedBy },
      this.#cells.map((cells) => html("div", { role: "row" }, cells)),
    );
    this.element.addEventListener("keydown", (event) => this.#positions.has(targetOf(event)) && this.move(event));

    const { width, height } = photo ?? { width: this.columns, height: this.rows };
    this.marks = new Marks(width, height, photo?.centres);
    /** What comes and goes while the marks stay: the selection and the computer's eye. */
    this.overlay = new Marks(width, height, photo?.centres);
    const layers = [photo && html("img", { src: photo.image, alt: "" }), this.marks.element, this.overlay.element];
    const attributes = { class: photo ? "board photo" : "board", style: { "--columns": width, "--rows": height } };
    frame.classList.add("frame");
    frame.classList.toggle("broad", this.columns > 25);
    frame.replaceChildren(html("div", attributes, layers, this.element));
    frame.scrollTo(0, 0);
  }

  /** @param {Position} position */
  cell([row, column]) {
    return this.#cells[row - 1][column - 1];
  }

  /**
   * The position of the cell that holds this element, if any.
   * @param {Element} element
   */
  positionOf(element) {
    return this.#positions.get(element.closest("[role=gridcell]"));
  }

  /** @param {Position} point */
  nearest([row, column]) {
    return [within(row, this.rows), within(column, this.columns)];
  }

  /**
   * @param {Position} position
   * @param {FocusOptions} [options]
   */
  focus(position, options) {
    this.#makeCurrent(position);
    this.cell(position).focus(options);
  }

  /**
   * Move the focus as this key asks, if it is an arrow or the like.
   * @param {KeyboardEvent} event
   */
  move(event) {
    if (!Object.hasOwn(MOVES, event.key) || event.altKey) return;
    event.preventDefault();
    const [[row, column], [down, right]] = [this.#current, MOVES[event.key]];
    this.focus(this.nearest([row + down, column + right]));
  }

  /**
   * Show another grid of the same size. The cells stay, and so does the focus.
   * @param {Grid} grid
   */
  rewrite(grid) {
    const before = this.grid;
    this.grid = grid;
    if (grid === before) return;
    for (const position of this.#positions.values()) {
      if (letterAt(grid, position) !== letterAt(before, position)) this.#write(this.cell(position), position);
    }
  }

  /**
   * Say in words what is only drawn: each `note` joins its cells' names, and each `kind` their classes.
   * @param {Annotation[]} annotations
   */
  annotate(annotations) {
    for (const { cells } of this.#annotations) for (const at of cells) this.#describe(this.cell(at), at);
    this.#annotations = annotations;
    for (const { cells, note, kind } of annotations) {
      for (const position of cells) {
        const cell = this.cell(position);
        cell.ariaLabel = `${cell.ariaLabel ?? letterAt(this.grid, position)}, ${note}`;
        if (kind) cell.classList.add(kind);
      }
    }
  }

  /** @param {Position} position */
  #makeCurrent(position) {
    for (const name of ["tabindex", "data-landing"]) {
      this.cell(this.#current).removeAttribute(name);
      this.cell(position).setAttribute(name, "0");
    }
    this.#current = position;
  }

  /**
   * @param {Position} position
   * @param {number[]} [centre]  on the photo
   */
  #makeCell(position, centre) {
    const cell = html("div", { role: "gridcell", style: centre ? { "--x": centre[0], "--y": centre[1] } : {} });
    this.#write(cell, position);
    this.#positions.set(cell, position);
    return cell;
  }

  /**
   * @param {HTMLElement} cell
   * @param {Position} position
   */
  #write(cell, position) {
    const [letter, box] = [letterAt(this.grid, position), cell.querySelector("input")];
    // A box that is being typed in stays, and follows the grid.
    if (cell.firstChild) cell.firstChild.nodeValue = letter;
    else cell.append(letter);
    if (box && box.value !== letter.trim()) box.value = letter.trim();
    this.#describe(cell, position);
  }

  /**
   * @param {HTMLElement} cell
   * @param {Position} position
   */
  #describe(cell, position) {
    const letter = letterAt(this.grid, position);
    cell.ariaLabel = isBlank(letter) ? text("blank") : null;
    cell.className = isBlank(letter) ? "blank" : /\p{L}.*\p{L}/u.test(letter) ? "long" : "";
  }
}

const targetOf = (/** @type {Event} */ event) => /** @type {Element} */ (event.target);
