// @ts-check
// Undo and Redo, for the view that is shown. A button with `data-undo` appears while that is the step to undo.

/** @import { Part } from "./store.js" */
import { all } from "./dom.js";
import { announce } from "./feedback.js";
import { watch } from "./store.js";

/**
 * Unless it is offered `inFull`, with its keys and its English announcements, only the buttons work.
 * @param {() => Part<any>} part
 */
export function startUndo(part, { inFull = true } = {}) {
  const next = { undo: () => part().timeline.past[0]?.label, redo: () => part().timeline.future[0]?.label };

  /** @param {"undo" | "redo"} way */
  function travel(way) {
    const label = next[way]();
    part()[way]();
    if (label && inFull) announce(`${way === "undo" ? "Undid" : "Redid"} ${label}.`);
  }

  for (const way of /** @type {const} */ (["undo", "redo"])) {
    for (const control of all(`[data-${way}]`)) {
      const only = control.dataset[way];
      control.onclick = () => travel(way);
      watch(
        () => [next[way]()],
        () => {
          const label = next[way]();
          control.hidden = Boolean(only) && only !== label;
          control.ariaDisabled = String(!label);
          if (!only) control.title = `${way === "undo" ? "Undo" : "Redo"} ${label ?? ""}`.trim();
        },
      );
    }
  }

  if (!inFull) return;
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase(); // autofill sends an event without one
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    // A text field undoes its own typing, unless each key in it is a step.
    if (document.activeElement?.matches("textarea, input:not([type=checkbox], [type=radio], [data-steps])")) return;
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}
