// Telling the user: problems, waiting, and news for screen readers.

import { $, html } from "./dom.js";

/** An error with a message meant for the user. Left uncaught, it is shown. */
export class Problem extends Error {}

export function reportProblems() {
  $("problem").querySelector("button").onclick = clearProblem;
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof Problem) {
      event.preventDefault();
      showProblem(event.reason.message);
    }
  });
}

export function showProblem(message) {
  $("problem").hidden = false;
  $("problem").querySelector("p").textContent = message;
}

export function clearProblem() {
  $("problem").hidden = true;
}

export function showNotes(container, notes) {
  container.hidden = notes.length === 0;
  container.replaceChildren(...notes.map((note) => html("p", { class: "notice" }, note)));
}

let waiting = 0;

export async function whileBusy(work) {
  clearProblem();
  waiting += 1;
  $("busy").hidden = false;
  try {
    return await work();
  } finally {
    waiting -= 1;
    $("busy").hidden = waiting === 0;
  }
}

export function announce(news) {
  const log = $("announcer");
  log.append(html("p", {}, news));
  if (log.children.length > 5) log.firstChild.remove();
}
