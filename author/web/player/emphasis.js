// `*this*` and `**this**` in an author's text. Stars in a sum, a code or a drawing stay stars.

/** @typedef {{ text: string, emphasis: boolean, strong: boolean }} Run */

const MARKED = /(?<![A-Za-z\d*])(\*{1,3})(?![\s*])([^]{1,2000}?)(?<![\s*])\1(?![A-Za-z\d*])/gu;

/**
 * @param {string} text
 * @returns {Run[]}
 */
export function runsOf(text, emphasis = false, strong = false) {
  const runs = [];
  let done = 0;
  for (const { 0: whole, 1: stars, 2: inner, index } of text.matchAll(MARKED)) {
    if (!/[\p{L}\p{N}]/u.test(inner)) continue;
    runs.push({ text: text.slice(done, index), emphasis, strong });
    runs.push(...runsOf(inner, emphasis || stars !== "**", strong || stars !== "*"));
    done = index + whole.length;
  }
  return [...runs, { text: text.slice(done), emphasis, strong }].filter((run) => run.text);
}
