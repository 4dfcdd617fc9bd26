// Numbers and places, as people say them.

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const capitalised = (name) => name[0].toUpperCase() + name.slice(1);

export const size = (grid) => `${grid.length} × ${grid[0].length}`;

export const place = ([row, column]) => `row ${row}, column ${column}`;

export function clock(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function brief(seconds) {
  const [amount, unit] = seconds < 1 ? [seconds * 1000, "millisecond"] : [seconds, "second"];
  return amount.toLocaleString([], { style: "unit", unit, minimumSignificantDigits: 2, maximumSignificantDigits: 2 });
}

export const fileName = ({ title }, ending) => `${title ?? "Word search"}${ending}`;

export const course = (cells) => `from ${place(cells[0])} to ${place(cells.at(-1))}`;
