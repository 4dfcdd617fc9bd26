// @ts-check
// What `wordsearch check` would say of the puzzle on the desk. It names rude words, so it waits to be asked.

/** @import { Fault } from "../types.js" */
/** @import { Desk } from "./desk.js" */
import { reworded } from "../advice.js";
import { post } from "../api.js";
import { $, button, html, updateList } from "../dom.js";
import { Lane } from "../lanes.js";
import { counted } from "../wording.js";
import { isCurrent, isLit, isShown, questionOf } from "./desk.js";
import { keepReport, light, watchDesk, withDesk } from "./state.js";

/**
 * The faults whose messages give a place away, as they are told while the word is hidden.
 * @type {Record<string, string>}
 */
const UNSPOILT = {
  missing: "is missing",
  repeated: "occurs more than once",
  nested: "occurs only inside another word",
};

export function startFaults() {
  const lane = new Lane();
  $("check").onclick = withDesk((desk) =>
    lane.ask(
      $("check"),
      (signal) => post("check", questionOf(desk), signal),
      ({ faults }) => keepReport({ puzzle: desk.puzzle, rules: desk.rules, faults }),
    ),
  );
  watchDesk((desk) => [desk.puzzle, desk.rules, desk.report, desk.shown, desk.lit], draw);
}

/** @param {Desk} desk */
function draw(desk) {
  const faults = isCurrent(desk.report, desk) ? desk.report?.faults : undefined;
  $("check-verdict").textContent = faults ? counted(faults.length, "fault").replace(/^0/, "No") : "";
  $("check-verdict").classList.toggle("faulty", Boolean(faults?.length));
  updateList($("faults"), faults?.map((fault, index) => item(desk, fault, index)) ?? []);
}

/**
 * @param {Desk} desk
 * @param {Fault} fault
 * @param {number} index
 */
function item(desk, { kind, word, message, places }, index) {
  if (kind in UNSPOILT && !isShown(desk, word)) return html("li", {}, `${word} ${UNSPOILT[kind]}`);
  const lit = isLit(desk, word, kind);
  const attributes = {
    id: `fault-${index}`,
    class: "quiet",
    "aria-label": `Show: ${word}`,
    "aria-pressed": String(lit),
  };
  const show = places.length > 0 && button("Show", () => light(lit ? null : { word, fault: kind }), attributes);
  return html("li", {}, html("span", {}, reworded(message)), show);
}
