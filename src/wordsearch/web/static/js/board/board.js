// A grid on the screen, plain or over its photo, with a cell in focus that the arrow keys move.

import { html } from "../dom.js";
import { Marks } from "./marks.js";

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

export const same = (one, other) => one[0] === other[0] && one[1] === other[1];

const within = (number, most) => Math.max(1, Math.min(most, Math.round(number)));

export class Board {
  #cells;
  #positions = new Map();
  #current;

  /** Positions are [row, column], counted from 1. A photo's lengths are in cells. */
  constructor(frame, grid, { photo = null, describedBy = null } = {}) {
    this.frame = frame;
    this.rows = grid.length;
    this.columns = grid[0].length;
    this.#cells = grid.map((row, r) => row.map((text, c) => this.#makeCell([r + 1, c + 1], text, photo)));
    this.#current = this.#cells[0][0];
    this.#current.tabIndex = 0;
    this.element = html(
      "div",
      { role: "grid", "aria-label": "Letters", "aria-describedby": describedBy },
      this.#cells.map((cells) => html("div", { role: "row" }, cells)),
    );
    this.element.addEventListener("keydown", (event) => event.target.role === "gridcell" && this.move(event));

    const { width, height } = photo ?? { width: this.columns, height: this.rows };
    this.marks = new Marks(width, height, photo?.centres);
    const picture = photo && html("img", { src: photo.image, alt: "" });
    const attributes = { class: photo ? "board photo" : "board", style: { "--columns": width, "--rows": height } };
    frame.classList.add("frame");
    frame.classList.toggle("broad", this.columns > 25);
    frame.replaceChildren(html("div", attributes, picture, this.marks.element, this.element));
  }

  cell([row, column]) {
    return this.#cells[row - 1][column - 1];
  }

  /** The position of the cell that holds this element, if any. */
  positionOf(element) {
    return this.#positions.get(element.closest("[role=gridcell]"));
  }

  nearest([row, column]) {
    return [within(row, this.rows), within(column, this.columns)];
  }

  focus(position, options) {
    this.#current.removeAttribute("tabindex");
    this.#current = this.cell(position);
    this.#current.tabIndex = 0;
    this.#current.focus(options);
  }

  /** Move the focus as this key asks, if it is an arrow or the like. */
  move(event) {
    if (!Object.hasOwn(MOVES, event.key) || event.altKey) return;
    event.preventDefault();
    const [[row, column], [down, right]] = [this.#positions.get(this.#current), MOVES[event.key]];
    this.focus(this.nearest([row + down, column + right]));
  }

  write(position, text, cell = this.cell(position)) {
    const blank = /^[ _]$/.test(text);
    cell.textContent = text;
    cell.ariaLabel = blank ? "blank" : null;
    cell.classList.toggle("blank", blank);
    cell.classList.toggle("long", /\p{L}.*\p{L}/u.test(text));
  }

  #makeCell(position, text, photo) {
    const centre = photo?.centres[position[0] - 1][position[1] - 1];
    const cell = html("div", { role: "gridcell", style: centre ? { "--x": centre[0], "--y": centre[1] } : {} });
    this.write(position, text, cell);
    this.#positions.set(cell, position);
    return cell;
  }
}
