// @ts-check
// A phone draws no scroll bar, so a button counts the entries that a list has out of sight, and turns to them.

import { html } from "../dom.js";
import { text } from "../texts.js";

const SLACK = 3; // pixels of an entry that may be cut off
const TURN = 0.8; // of the list's height, so that an entry that was cut off comes whole

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} control
 */
export function enablePaging(list, control) {
  function outOfSight() {
    const { top, bottom } = list.getBoundingClientRect();
    const entries = [...list.children].map((entry) => entry.getBoundingClientRect());
    return {
      above: entries.filter((entry) => entry.top < top - SLACK).length,
      below: entries.filter((entry) => entry.bottom > bottom + SLACK).length,
    };
  }

  const [count, arrow] = [html("span"), html("span", { "aria-hidden": "true" })];
  control.append(count, arrow);

  function draw() {
    const { above, below } = outOfSight();
    control.hidden = above + below === 0;
    count.textContent = text("more", { count: below || above });
    arrow.textContent = below ? "▼" : "▲";
  }

  control.onclick = () => list.scrollTo(0, outOfSight().below ? list.scrollTop + TURN * list.clientHeight : 0);
  list.addEventListener("scroll", draw);
  new ResizeObserver(draw).observe(list);
  new MutationObserver(draw).observe(list, { childList: true });
}
