// @ts-check
// The library's messages advise the command's options. The page has controls for them, and says it in its own words.

/**
 * What the page says for each option, in whatever sentence it stands.
 * @type {[RegExp, string][]}
 */
const OPTIONS = [
  [/ --encoding (?=[\w-]*\d)/g, " "], // the encoding's name is enough
  [/ --encoding\b/g, " its encoding"],
  [/ --puzzle\b( N\b)?/g, " its number"],
  [/ --page\b( N\b)?/g, " page"],
  [/ [^.]* --words\b[^.]*\./g, ""], // a button stands for this whole sentence
  [/, as with --word-column \d/g, " below"],
  [/ give --word-column one\b/g, " say so below"],
  [/ give --(word|clue|title)-column( 1)?/g, " choose their column below"],
  [/ --word-column\b/g, " the column of words"],
  [/ --strict\b/g, " “Exact spelling only”"],
  [/ --wrap\b/g, " “Wrap around the edges”"],
  [/ --bends\b/g, " “Words may bend”"],
  [/ --proxy\b/g, " its proxy option"],
];

/** Remedies that only the command has, in the library's very words, and the page's in their place. */
export const REMEDIES = {
  ", or allow more directions": "",
  "Give a .ttf or .otf file, or an installed font": "Choose an installed font",
  "Write a .txt, .csv or .json file instead.": "Choose a smaller size, or fewer words.",
  ", or write a .txt file.": ".",
};

export const reworded = (/** @type {string} */ message) =>
  [...OPTIONS, ...Object.entries(REMEDIES)].reduce((text, [advice, ours]) => text.replace(advice, ours), message);

/** The option for reading a file that the message advises, if any. */
export const optionIn = (/** @type {string} */ message) => message.match(/ --(puzzle|page|encoding|words)\b/)?.[1];
