// Choosing the puzzle and the opponent.

import { post } from "../api.js";
import { $, addOptions, html, onSubmit, showText } from "../dom.js";
import { Problem } from "../feedback.js";
import { forGood, forThisTab } from "../storage.js";
import { clock, counted, size } from "../wording.js";
import { drawRecords } from "./records.js";

export const FULL_SPEED = "full";

const form = () => $("race-setup");

/** The user's own puzzle or a friend's, with its rules. */
let offered = null;

export const paceName = (pace) => (pace === FULL_SPEED ? "Full speed" : pace[0].toUpperCase() + pace.slice(1));

export function startSetup({ paces, levels, themes }, begin) {
  const { elements } = form();
  const choice = (pace, about) => {
    const radio = html("input", { type: "radio", name: "pace", value: pace, checked: pace === "steady" });
    return html("label", { class: "choice" }, radio, html("b", {}, paceName(pace)), html("small", {}, about));
  };
  $("paces").append(
    ...Object.entries(paces).map(([pace, seconds]) => choice(pace, `${seconds} s a word`)),
    choice(FULL_SPEED, "No mercy"),
  );
  addOptions(elements.theme, Object.keys(themes));
  addOptions(elements.level, levels, "medium");
  choose(forGood.load("setup") ?? {});
  offered = forThisTab.load("offered");

  form().onchange = draw;
  onSubmit(form(), async ({ source, theme, level, size: side, pace }) => {
    const algorithm = elements.algorithm.value;
    forGood.save("setup", { theme, level, size: side, pace, algorithm });
    if (source === "own" && !offered) throw new Problem("Open a puzzle first, or choose a new one.");
    const count = Number(elements.size.selectedOptions[0].dataset.words);
    const { puzzle, rules, friend } =
      source === "own" ? offered : await post("generate", { theme: theme || null, level, size: side, count });
    await begin({ puzzle, rules, friend, algorithm, pace });
  });
}

export function showSetup(terms) {
  if (terms) {
    offered = terms;
    forThisTab.save("offered", offered);
  }
  choose({ source: terms ? "own" : "new", pace: terms?.pace, algorithm: terms?.algorithm });
  form().hidden = false;
  drawRecords();
}

/** Set the named fields, where they offer these values. */
function choose(values) {
  for (const [name, value] of Object.entries(values)) {
    const field = form().elements[name];
    if ([...field].some((option) => option.value === value)) field.value = value;
  }
  draw();
}

function draw() {
  const { source, pace } = form().elements;
  const own = source.value === "own";
  $("new-puzzle").hidden = own;
  $("own-puzzle").hidden = !own;
  $("bring").textContent = offered ? "Open another…" : "Open a puzzle…";
  $("methods").disabled = pace.value === FULL_SPEED;
  const time = offered?.friend ? ` The time to beat is ${clock(offered.friend)}.` : "";
  showText($("invitation"), own && offered?.invited && `A friend has challenged you to this puzzle.${time}`);
  if (!offered) return;
  const { title, grid, words } = offered.puzzle;
  $("own-name").textContent = title ?? (offered.invited ? "My friend’s" : "My own");
  $("own-about").textContent = `${size(grid)}, ${counted(words.length, "word")}`;
}
