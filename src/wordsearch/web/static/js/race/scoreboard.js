// The two scores, and the clock between them.

import { $, html } from "../dom.js";
import { clock } from "../wording.js";
import { FULL_SPEED, paceName } from "./setup.js";

export function drawScoreboard(game) {
  const { terms, plan, progress } = game;
  const method = terms.pace === FULL_SPEED ? "" : `, ${terms.algorithm.replace("-", " ")}`;
  write($("rival-name"), paceName(terms.pace) + method);
  write($("clock"), clock(game.elapsed));
  drawLane("your", progress.finds.length, plan.words.length);
  drawLane("rival", game.rivalFinds.length, plan.words.length);
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function drawLane(side, score, total) {
  const [label, pips] = [$(`${side}-score`), $(`${side}-pips`)];
  if (label.textContent === `${score} of ${total}`) return;
  label.replaceChildren(html("b", {}, String(score)), ` of ${total}`);
  if (pips.children.length !== total) pips.replaceChildren(...Array.from({ length: total }, () => html("i")));
  pips.style.setProperty("--count", total);
  [...pips.children].forEach((pip, index) => pip.classList.toggle("on", index < score));
}
