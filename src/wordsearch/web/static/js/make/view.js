// The Make view: from words to a puzzle, to print or to race on.

import { downloadSheet, post, readWords } from "../api.js";
import { Board } from "../board/board.js";
import { $, addOptions, html, onSubmit } from "../dom.js";
import { Problem, showNotes } from "../feedback.js";
import { offer } from "../race/view.js";
import { forThisTab } from "../storage.js";
import { size } from "../wording.js";

const THEME_WORDS = 14;

export function start({ levels, shapes, themes, drawn_cells: drawnCells }) {
  const { elements } = $("recipe");
  addOptions(elements.level, levels, "medium");
  addOptions(elements.shape, shapes);
  addOptions($("make-theme"), Object.keys(themes));
  $("make-theme").onchange = ({ target }) => {
    if (!target.value) return;
    const shuffled = themes[target.value].map((word) => [Math.random(), word]).sort(([one], [other]) => one - other);
    elements.words.value = shuffled.slice(0, THEME_WORDS).map(([, word]) => word).sort().join("\n");
    elements.title.value = target.selectedOptions[0].text;
  };
  onSubmit($("recipe"), async ({ words: typed, ...fields }) => {
    const { words, notes } = await readWords(new File([typed], "the list"));
    const given = Object.entries(fields).filter(([, value]) => value.trim());
    const generated = await post("generate", { words, ...Object.fromEntries(given) });
    const { grid } = generated.puzzle;
    if (grid.length * grid[0].length > drawnCells) {
      throw new Problem(`${size(grid)} is too large to show or print. Choose less, or use “wordsearch generate”.`);
    }
    const made = { ...generated, notes, message: fields.message.trim() };
    forThisTab.save("made", made);
    show(made);
    $("made-title").focus();
  });
  const saved = forThisTab.load("made");
  if (saved) show(saved);
}

function show({ puzzle, directions, answers, notes, message }) {
  $("no-preview").hidden = true;
  $("made").hidden = false;
  $("made-title").textContent = puzzle.title ?? "Your puzzle";
  showNotes($("made-notes"), notes);
  $("made-words").replaceChildren(...puzzle.words.map((word) => html("li", {}, html("bdi", {}, word))));
  const { marks } = new Board($("make-board"), puzzle.grid);
  $("made-key").onchange = () => {
    marks.clear();
    if ($("made-key").checked) answers.forEach((cells, index) => marks.path(cells, { index }));
  };
  $("made-key").onchange();
  $("print").onclick = () => downloadSheet("worksheet", { ...puzzle, directions, message });
  $("make-race").onclick = () => offer({ puzzle });
}
