/** JSON in the browser's storage, which may be full or disabled. */

const PREFIX = "escape-author-studio:1:";

/** @typedef {"localStorage" | "sessionStorage"} Area The second belongs to one tab. */

/** @param {string} key @param {Area} [area] @returns {any} Null if absent. */
export function readStored(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Null deletes. Returns whether it succeeded.
 * @param {string} key @param {unknown} value @param {Area} [area] */
export function store(key, value, area = "localStorage") {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start */
export function storedKeys(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
