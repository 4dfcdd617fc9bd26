// @ts-check
// The top of a table, and the choice of its columns.

/** @import { Columns } from "../api.js" */
import { html } from "../dom.js";

const LABELS = { word_column: "Words", clue_column: "Clues", title_column: "Names of lists" };

/**
 * @param {string[][]} rows
 * @param {(columns: Columns) => void} pick
 * @returns {HTMLElement[]}
 */
export function columnPicker(rows, pick) {
  if (rows.length === 0) return [];
  const width = Math.max(...rows.map((row) => row.length));
  const numbers = Array.from({ length: width }, (_, index) => String(index + 1));
  const hasHeadings = html("input", { type: "checkbox", role: "switch", onchange: report });
  const choices = Object.entries(LABELS).map(([name, label]) => {
    const options = [new Option("Automatic", ""), ...numbers.map((number) => new Option(`Column ${number}`, number))];
    return { name, label, select: html("select", { onchange: report }, options) };
  });

  // To choose a column by its heading is also to say that the first row holds headings.
  function report() {
    const chosen = choices.map(({ name, select }, index) => {
      if (!hasHeadings.checked) return [name, select.value];
      const isOnlyChoice = index === 0 && choices.every((choice) => !choice.select.value);
      return [name, rows[0][isOnlyChoice ? 0 : Number(select.value) - 1]];
    });
    pick(Object.fromEntries(chosen.filter(([, column]) => column)));
  }

  const head = html("tr", {}, numbers.map((number) => html("th", { scope: "col" }, `Column ${number}`)));
  const body = rows.map((row) => html("tr", {}, numbers.map((_, index) => html("td", { dir: "auto" }, row[index]))));
  const frame = { class: "table-top", tabindex: 0, role: "group", "aria-label": "The first rows" };
  const fields = choices.map(({ label, select }) => html("label", {}, `${label} are in`, select));
  return [
    html("div", frame, html("table", {}, head, body)),
    html("div", { class: "fields pairs" }, fields),
    html("label", { class: "switch" }, hasHeadings, " The first row is headings"),
  ];
}
