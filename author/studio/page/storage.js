/** What the browser remembers for us. It may refuse, and the studio then goes on without. */

const PREFIX = "escape-author-studio:1:";

/** @param {string} key @returns {any} Null if nothing is known. */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets. @param {string} key @param {unknown} value @returns {boolean} Whether it could. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
