// @ts-check
// The shapes of what the server sends, for the type check. No browser loads this file. See web/replies.py.

/**
 * @typedef {number[]} Position  [row, column], counted from 1
 * @typedef {[Position, Position]} Ends
 * @typedef {string[][]} Grid
 * @typedef {Record<string, string>} Clues
 * @typedef {{title: string | null, grid: Grid, words: string[], clues?: Clues, bonus?: string[]}} Puzzle
 * @typedef {{words: string[], clues: Clues, notes: string[]}} WordList
 * @typedef {{words: string[], clues: Clues, title?: string | null}} TitledList
 * @typedef {{directions?: string, wrap?: boolean, bends?: boolean, wildcard?: string | null, strict?: boolean}} Rules
 *
 * @typedef {object} Choices
 * @property {Record<string, number>} paces
 * @property {string[]} levels
 * @property {string[]} shapes
 * @property {Record<string, string[]>} themes
 * @property {number} request_bytes
 * @property {number} drawn_cells
 * @property {Record<string, string>} languages  their names, by code
 * @property {string[]} papers
 * @property {Record<string, string>} texts
 *
 * @typedef {{image: string, width: number, height: number, centres: number[][][]}} Photo
 * @typedef {{position: Position, kind: "doubtful" | "repaired"}} Doubt
 *
 * @typedef {object} Reading
 * @property {Puzzle} puzzle
 * @property {string[]} notes
 * @property {Doubt[]} doubts
 * @property {Photo | null} photo
 * @property {number} puzzles
 * @property {number} unread_pictures
 *
 * @typedef {object} Answer
 * @property {string} word
 * @property {Position[] | null} cells
 * @property {string | null} direction
 * @property {string | null} arrow
 * @property {string | null} spelling
 * @property {string[]} wildcards
 * @property {{message: string, cells: Position[], kind: string, odd?: Position[]} | null} near_miss
 *
 * @typedef {{answers: Answer[], message: string | null, doubts: string[]}} Explanation
 * @typedef {{message: string, region: Ends | null, cell: Position | null}} Hint
 * @typedef {{kind: string, word: string, message: string, places: Position[][]}} Fault
 * @typedef {{title: string | null, entries: string[], notes: string[]}} SheetText
 * @typedef {{puzzle: Puzzle, directions: string, answers: Position[][], pupil: SheetText, key: SheetText}} Preview
 * @typedef {{book_title: string | null, untitled: string}} Titles
 * @typedef {Titles & {previews: Preview[], notes: string[]}} Previews
 * @typedef {{word: string, answer: Ends, places: Ends[], found: Ends, at: number}} Target
 *
 * @typedef {object} Plan
 * @property {Target[]} words
 * @property {string[]} missing
 * @property {Position[]} eye
 * @property {number} looks
 * @property {number} seconds
 * @property {number} true_seconds
 * @property {boolean} is_estimate
 * @property {[number, number | null][]} sought
 */

export {};
