// The address is the page's whole state. Controls only change it, and the page is drawn from it.
//
//   at            the section in view, if not the transcripts. A bare #SECTION says the same
//   open          each folded part of the page that is open
//   player, task  the filters of the list of episodes
//   left, right   each pane's episode, as PLAYER/ROOM/RUN, and under left. or right.:
//     step          the step in focus; or else
//     action        an action, for the step at which it was hinted or done; or else
//     none          a figure that counts no step of this player
//     show, find    the filters of its steps
//     from          how many of those come before the first that is shown
//     open          each folded part that is open, as STEP.PART

/** Null or "" removes a field. @typedef {Record<string, string | number | string[] | null>} Changes */

const OF_A_PANE = ["step", "action", "none", "show", "find", "from", "open"];

/** @param {string} hash */
export function readAddress(hash = location.hash) {
  const text = hash.slice(1);
  return new URLSearchParams(text && !text.includes("=") ? { at: text } : text);
}

/** @param {Changes} changes */
export function addressWith(changes, fields = readAddress()) {
  for (const [name, value] of Object.entries(changes)) {
    fields.delete(name);
    for (const each of [value ?? []].flat()) if (each !== "") fields.append(name, String(each));
  }
  return `#${fields}`;
}

/** Changes that put a pane at a place, with no filter. @type {(side: string, place: Changes) => Changes} */
export const placed = (side, place) => ({
  ...Object.fromEntries(OF_A_PANE.map((name) => [`${side}.${name}`, place[name] ?? null])),
  at: null,
});

/** @type {(list: string[], name: string, isIn: boolean) => string[]} */
export const toggled = (list, name, isIn) => [
  ...list.filter((each) => each !== name),
  ...(isIn ? [name] : []),
];
