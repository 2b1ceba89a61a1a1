/** JSON in localStorage, which may be full or disabled. */

const PREFIX = "escape-author-studio:1:";

/** @param {string} key @returns {any} Null if absent. */
export function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Null deletes. @param {string} key @param {unknown} value @returns {boolean} Success. */
export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
