// The Solve view: the puzzle on the desk, and what the user does to it.

import { downloadSheet, post } from "../api.js";
import { $ } from "../dom.js";
import { announce, showNotes } from "../feedback.js";
import { offer } from "../race/view.js";
import { forThisTab } from "../storage.js";
import { drawAnswers, summary } from "./answers.js";
import { drawDoubts } from "./doubts.js";
import { closeIntake, openIntake, startIntake } from "./intake.js";
import { drawMarks, drawPuzzle, rewrite } from "./puzzle.js";
import { readRules, showRules } from "./rules.js";
import { editWords, startWordEditor } from "./word-editor.js";

/** The reading, as corrected, with `rules`, the words `revealed`, and each word's latest of its `hints`. */
let desk = null;
let solution = null;
let drawnCells;
let asked = 0;

const UNSOLVED = { answers: [], message: null };

const question = () => ({ ...desk.puzzle, ...desk.rules });

export function start(choices) {
  drawnCells = choices.drawn_cells;
  startIntake(open);
  startWordEditor(question, ({ words, clues, notes }) =>
    change({ puzzle: { ...desk.puzzle, words, clues: { ...desk.puzzle.clues, ...clues } }, notes }),
  );
  $("rules").onchange = () => change({ rules: readRules() });
  $("rules").onsubmit = (event) => event.preventDefault();
  $("on-photo").onchange = layOut;
  $("reveal-all").onclick = () => reveal({ all: !desk.all, revealed: [], hints: [] });
  $("accept").onclick = () => settle([]);
  $("another").onclick = () => openIntake("");
  $("as-text").onclick = async () => openIntake((await post("text", desk.puzzle)).text);
  $("solve-race").onclick = () => offer({ puzzle: desk.puzzle, rules: desk.rules });
  for (const button of $("downloads").children) {
    const { format } = button.dataset;
    button.onclick = () => downloadSheet("key", { ...question(), format });
  }
  const saved = forThisTab.load("desk");
  if (saved) spread(saved);
}

async function open(reading, all) {
  const solved = spread({ ...reading, corrected: [], rules: {}, all, revealed: [], hints: [] });
  $("solve-title").focus();
  await solved;
}

async function spread(opened) {
  [desk, solution] = [opened, UNSOLVED];
  closeIntake();
  showRules(desk.rules);
  editWords(desk.puzzle.words.length === 0);
  layOut();
  await change({ hints: desk.hints });
}

function layOut() {
  drawPuzzle(desk, drawnCells, correct);
  drawDoubts(desk, correct);
  draw();
}

/** Apply a change that alters the answers. Only the latest question's answer is shown. */
async function change(changes = {}) {
  Object.assign(desk, { hints: [] }, changes);
  const number = ++asked;
  let answered = UNSOLVED;
  try {
    answered = await post("explain", question());
  } finally {
    if (number === asked) {
      solution = answered;
      draw();
      announce(summary(desk, solution));
    }
  }
}

function reveal(changes) {
  Object.assign(desk, changes);
  draw();
}

async function hint(word, level) {
  const given = { word, level, ...(await post("hint", { ...question(), word, level })) };
  reveal({ hints: [...desk.hints.filter((earlier) => earlier.word !== word), given] });
  announce(given.message);
}

async function correct([row, column], typed) {
  const { grid } = desk.puzzle;
  const before = grid[row - 1][column - 1];
  const capital = before !== before.toLowerCase() && /^[^ß]$/u.test(typed);
  grid[row - 1][column - 1] = (capital ? typed.toLocaleUpperCase() : typed).trim() || " ";
  desk.corrected.push([row, column]);
  settle(desk.doubts.filter(({ position }) => String(position) !== String([row, column])));
  await change();
}

function settle(doubts) {
  const settled = desk.doubts.map(({ position }) => position);
  desk.doubts = doubts;
  rewrite(desk, [...settled, ...desk.corrected]);
  drawDoubts(desk, correct, { keep: true });
  draw();
}

function draw() {
  forThisTab.save("desk", desk);
  const [revealed, hints] = [new Set(desk.revealed), new Map(desk.hints.map((given) => [given.word, given]))];
  const entries = solution.answers.map((answer) => ({
    ...answer,
    shown: desk.all || revealed.has(answer.word),
    hint: hints.get(answer.word),
  }));
  const light = drawMarks(entries);
  drawAnswers(entries, { hint, light, show: (word) => reveal({ revealed: [...desk.revealed, word] }) });
  showNotes($("notes"), desk.notes);
  $("summary").textContent = summary(desk, solution);
  $("reveal-all").textContent = desk.all ? "Hide all" : "Reveal all";
  $("message").hidden = !solution.message || !entries.every(({ shown }) => shown);
  $("message").querySelector("b").textContent = solution.message;
}
