// The form of rules. Its fields bear the names that the server takes.

import { $ } from "../dom.js";

const fields = () => [...$("rules").elements];

export function readRules() {
  const value = (field) => (field.type === "checkbox" ? field.checked : field.value.trim() || null);
  return Object.fromEntries(fields().map((field) => [field.name, value(field)]));
}

export function showRules(rules) {
  $("rules").reset();
  for (const field of fields()) {
    if (rules[field.name]) field[field.type === "checkbox" ? "checked" : "value"] = rules[field.name];
  }
}
