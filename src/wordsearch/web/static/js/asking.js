// @ts-check
// A question before something that cannot be taken back, so that no single tap does it.

import { button, html } from "./dom.js";
import { text } from "./texts.js";

/**
 * The way back comes first and has the focus, so Enter and Esc both leave things as they are.
 * @param {string} warning
 * @param {string} label  of the button that goes ahead
 * @param {() => void} goAhead
 */
export function askFirst(warning, label, goAhead) {
  const dialog = html("dialog", { class: "card stack asking", "aria-label": warning, onclose: () => dialog.remove() });
  const agree = () => {
    dialog.close();
    goAhead();
  };
  const back = button(text("back"), () => dialog.close(), { class: "primary" });
  dialog.append(html("p", {}, warning), html("div", { class: "buttons" }, back, button(label, agree)));
  document.body.append(dialog);
  dialog.showModal();
}
