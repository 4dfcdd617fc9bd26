// Making elements. Text only ever enters the page as text.

export const $ = (id) => document.getElementById(id);

function fill(element, { style = {}, ...attributes }, children) {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Show the element with this text, or hide it if there is none. */
export function showText(element, text) {
  element.hidden = !text;
  element.textContent = text || "";
}

/** Call `handle` with the form's fields in place of sending it. */
export function onSubmit(form, handle) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await handle(Object.fromEntries(new FormData(form)));
  });
}

/** Call `handle` with each file that is picked, even the same one twice. */
export function onFile(input, handle) {
  input.addEventListener("change", async () => {
    const [file] = input.files;
    input.value = "";
    if (file) await handle(file);
  });
}

export function addOptions(select, names, chosen) {
  for (const name of names) {
    select.add(new Option(name[0].toUpperCase() + name.slice(1), name, name === chosen, name === chosen));
  }
}
