// What the browser keeps. Where storage is full or forbidden, the page works on without it.

const PREFIX = "wordsearch.";

function shelf(storage) {
  const trying = (use, otherwise) => {
    try {
      return use(window[storage]);
    } catch {
      return otherwise;
    }
  };
  return {
    load: (name) => trying((items) => JSON.parse(items.getItem(PREFIX + name)), null),
    remove: (name) => trying((items) => items.removeItem(PREFIX + name)),
    /** @type {(start: string) => string[]} */
    names: (start) =>
      trying(Object.keys, []).flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : [])),
    /** Says whether the value was kept. */
    save: (name, value) =>
      trying((items) => {
        items.removeItem(PREFIX + name); // never an old value in place of one that does not fit
        items.setItem(PREFIX + name, JSON.stringify(value));
        return true;
      }, false),
  };
}

export const forThisTab = shelf("sessionStorage");
export const forGood = shelf("localStorage");
