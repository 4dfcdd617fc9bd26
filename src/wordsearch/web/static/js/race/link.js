// A race's terms in a link. They travel after the #, so no server has to keep them.

const isTexts = (list) => Array.isArray(list) && list.every((text) => typeof text === "string");

export function linkTo({ puzzle, rules, algorithm, pace, friend }) {
  const grid = puzzle.grid.map((row) => (row.every((cell) => cell.length === 1) ? row.join("") : row));
  const bytes = new TextEncoder().encode(JSON.stringify({ ...puzzle, grid, rules, algorithm, pace, friend }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${location.origin}/#race/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The terms in a link's last part, or null if it is damaged. */
export function termsFrom(text) {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
    const { title, grid: rows, words, rules, algorithm, pace, friend } = JSON.parse(new TextDecoder().decode(bytes));
    const grid = rows.map((row) => [...row]);
    if (grid.length === 0 || ![...grid, words, [title ?? ""]].every(isTexts)) return null;
    return { puzzle: { title, grid, words }, rules, algorithm, pace, friend: Number(friend) || null, invited: true };
  } catch {
    return null;
  }
}
