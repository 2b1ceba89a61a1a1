// A whole game played by following the published page's hints. It runs on QuickJS.

/** @import { GameData } from "../web/player/data.d.ts" */
import { takeHint } from "../web/player/commands.js";
import { builtInHinter } from "../web/player/hints.js";
import { Session } from "../web/player/session.js";

/**
 * What each press of Hint says, up to the exact one, with the actions that it leads to.
 * @param {GameData} data
 * @param {number} most
 */
export function walkByHints(data, most) {
  const [session, hinter] = [new Session(data), builtInHinter()];
  const hints = [];
  while (hints.length < most) {
    const hint = hinter(session);
    if (hint.status !== "step" || !hint.actions.length) break;
    const texts = [];
    for (let isLast = false; !isLast;) {
      const { text, strength, strongest } = takeHint(session, hint);
      texts.push(text);
      isLast = strength >= strongest;
    }
    hints.push({ texts, actions: hint.actions });
    for (const action of hint.actions) session.act(action);
  }
  return { hints, won: session.game.won };
}
