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

export const get = async (path) => (await call(path)).json();

export const post = async (path, data) => (await send(path, data)).json();

/** Send a file or a text as it is. */
export async function upload(path, body, query) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const headers = { "Content-Type": "application/octet-stream" };
  return (await call(`${path}?${given}`, { method: "POST", headers, body })).json();
}

export async function downloadSheet(request, suffix = "") {
  const href = URL.createObjectURL(await (await send("sheet", request)).blob());
  html("a", { href, download: `${request.title ?? "Word search"}${suffix}.${request.format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
