// The server. It alone knows what counts as a match.

import { html } from "./dom.js";
import { Problem, whileBusy } from "./feedback.js";

function call(path, options) {
  return whileBusy(async () => {
    const response = await fetch(`api/${path}`, options).catch(() => {
      throw new Problem("The server does not answer. Run “wordsearch serve” again; nothing on this page is lost.");
    });
    if (response.ok) return response;
    const { detail } = await response.json().catch(() => ({}));
    throw new Problem(detail ?? `The server failed with status ${response.status}. Its terminal says why.`);
  });
}

const send = (path, data) =>
  call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(data) });

export const post = async (path, data) => (await send(path, data)).json();

let largest = Infinity;

/** What the server offers. Its limit on uploads is heeded here, since a browser hides a reply that comes early. */
export async function getChoices() {
  const choices = await (await call("choices")).json();
  largest = choices.request_bytes;
  return choices;
}

function enforceSize({ name, size }, limit) {
  if (size <= limit) return;
  const remedy = "The wordsearch command takes far larger files.";
  throw new Problem(`Too many bytes in ${name}: the page takes ${Math.floor(limit / 1e6)} MB. ${remedy}`);
}

export async function readPuzzle(file, options) {
  enforceSize(file, largest);
  const query = new URLSearchParams(Object.entries({ name: file.name, ...options }).filter(([, value]) => value));
  return (await call(`read?${query}`, { method: "POST", body: file })).json();
}

export async function readWords(file, options) {
  enforceSize(file, largest / 2); // base64 and the grid take up the rest
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  return post("words", { content: reader.result?.split(",")[1] ?? "", name: file.name, ...options });
}

export async function downloadSheet(kind, request) {
  const paper = ["US", "CA", "MX"].includes(new Intl.Locale(navigator.language).region) ? "letter" : "a4";
  const href = URL.createObjectURL(await (await send(kind, { ...request, paper })).blob());
  html("a", { href, download: `${request.title ?? "Word search"} ${kind}.${request.format ?? "pdf"}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
