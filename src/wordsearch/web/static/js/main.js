// Starts the three views, and shows the one that the address names.

import { getChoices } from "./api.js";
import { $ } from "./dom.js";
import { clearProblem, reportProblems } from "./feedback.js";
import * as make from "./make/view.js";
import * as race from "./race/view.js";
import * as solve from "./solve/view.js";

const views = { race, solve, make };

function route() {
  const [named, argument] = location.hash.slice(1).split("/");
  const current = Object.hasOwn(views, named) ? named : "race";
  for (const name of Object.keys(views)) {
    $(`${name}-view`).hidden = name !== current;
    const link = document.querySelector(`nav [href="#${name}"]`);
    link.ariaCurrent = name === current ? "page" : null;
    if (name === current) document.title = `${link.textContent} · Word search`;
  }
  clearProblem();
  race.visit(current === "race", argument);
}

reportProblems();
getChoices().then((choices) => {
  for (const view of Object.values(views)) view.start(choices);
  addEventListener("hashchange", route);
  route();
});
