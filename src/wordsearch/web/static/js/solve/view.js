// @ts-check
// The Solve view: its parts, the desk's heading and rules, and what leaves the desk.

/** @import { Choices } from "../types.js" */
/** @import { Desk } from "./desk.js" */
import { usualPaper } from "../api.js";
import { keepWork, offerWork } from "../closed-tabs.js";
import { $ } from "../dom.js";
import { downloadFrom } from "../downloads.js";
import { showNotes } from "../feedback.js";
import { bindForm, onSubmit } from "../forms.js";
import { raceOn } from "../race/served.js";
import { startAnswers } from "./answers.js";
import { isCurrent, questionOf, rulesOf } from "./desk.js";
import { startDoubts } from "./doubts.js";
import { startFaults } from "./faults.js";
import { startFindings, summary } from "./findings.js";
import { startIntake } from "./intake.js";
import { startPuzzle } from "./puzzle.js";
import { changeRules, describeSolving, solving, watchDesk, withDesk } from "./state.js";
import { startStepper } from "./stepper.js";
import { startWordEditor } from "./word-editor.js";

/** @param {Choices} choices */
export function startSolve(choices) {
  startIntake();
  startStepper();
  startPuzzle(choices.drawn_cells);
  startDoubts();
  startAnswers();
  startWordEditor();
  startFaults();
  startFindings();
  keepWork(solving, describeSolving);
  offerWork(solving, $("solve-work"));
  watchDesk((desk) => [desk.puzzle, desk.rules, desk.notes, desk.findings], drawHeading);

  const rules = $("rules", HTMLFormElement);
  bindForm(rules, () => solving.now.desk?.rules, withDesk(changeRules));
  onSubmit(rules, () => {});

  $("solve-race").onclick = withDesk((desk) => {
    const leftovers = isCurrent(desk.findings, desk) ? desk.findings?.message : null;
    raceOn({ puzzle: desk.puzzle, rules: rulesOf(desk), leftovers });
  });
  $("reprint-paper", HTMLInputElement).placeholder = `${usualPaper()}, or 6x9in`;
  onSubmit($("reprint", HTMLFormElement), withDesk(reprint));
  $("solve-print").onclick = withDesk(reprint);
  for (const format of ["pdf", "png"]) {
    const control = $(`key-${format}`);
    control.onclick = withDesk((desk) =>
      downloadFrom(control, "key", { ...questionOf(desk), format, paper: usualPaper() }, ` key.${format}`),
    );
  }
  $("solve-playable").onclick = withDesk((desk) =>
    downloadFrom($("solve-playable"), "playable", questionOf(desk), ".html"),
  );
}

/** @param {Desk} desk */
function reprint(desk) {
  const { paper, format, large_print, art } = Object.fromEntries(new FormData($("reprint", HTMLFormElement)));
  const sheet = { paper: `${paper}`.trim() || usualPaper(), large_print: Boolean(large_print), layout: art && "art" };
  downloadFrom($("solve-print"), "worksheet", { ...questionOf(desk), ...sheet, format }, ` worksheet.${format}`);
}

/** @param {Desk} desk */
function drawHeading(desk) {
  $("solve-title").textContent = desk.puzzle.title ?? "Your puzzle";
  $("summary").textContent = summary(desk);
  showNotes($("notes"), desk.notes);
}
