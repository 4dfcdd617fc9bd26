// Numbers and places, as people say them.

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const size = (grid) => `${grid.length} × ${grid[0].length}`;

export const place = ([row, column]) => `row ${row}, column ${column}`;

export function clock(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function brief(seconds) {
  const [amount, unit] = seconds < 1 ? [seconds * 1000, "milliseconds"] : [seconds, "seconds"];
  return `${amount.toLocaleString("en", { minimumSignificantDigits: 2, maximumSignificantDigits: 2 })} ${unit}`;
}
