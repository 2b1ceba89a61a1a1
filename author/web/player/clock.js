// A game's time by the clock, which runs on while the page is closed.

/** @import { Session } from "./session.js" */

/**
 * @typedef {{ began: number, ended: number, wasTold: boolean }} Clock
 * Times are 0 until they come. `wasTold` is whether the player has heard that time is up.
 */

/** @returns {Clock} */
export function newClock(began = 0) {
  return { began, ended: 0, wasTold: false };
}

/** @param {Clock} clock */
export function secondsOn({ began, ended }) {
  return began ? Math.max(Math.floor(((ended || Date.now()) - began) / 1000), 0) : 0;
}

/**
 * By the record, which leaves long pauses out.
 * @param {Session} session
 */
export function secondsPlayed({ events }) {
  const began = events.findLast(({ kind }) => kind === "restart")?.at ?? 0;
  return Math.max((events.findLast(({ kind }) => kind === "action")?.at ?? 0) - began, 0);
}

/**
 * `4:05`, or `1:04:05`.
 * @param {number} seconds
 */
export function duration(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...rest] = parts.slice(parts[0] ? 0 : 1);
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
