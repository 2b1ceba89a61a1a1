/** Requests to the server. Every address is relative to the page's base, which holds the token. */

export const STOPPED = "The studio has stopped.";
const RETRY_MS = 1000;

export class RequestError extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} route @param {object} [body] @returns {Promise<any>} */
export async function post(route, body = {}) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/${route}`, request).catch(() => {
    throw new RequestError(STOPPED, 0);
  });
  if (!response.ok) throw new RequestError(await response.text(), response.status);
  return response.json();
}

/**
 * Open a websocket, and open another whenever it closes and the server can be reached.
 * @param {string} route
 * @param {string} room
 * @param {object} listener
 * @param {(send: (text: string) => void) => void} listener.connected Called for each new socket.
 * @param {(text: string) => void} listener.received
 * @param {() => void} [listener.unreachable] Called for each attempt that fails.
 */
export async function stayConnected(route, room, { connected, received, unreachable }) {
  const address = new URL(`api/${route}?${new URLSearchParams({ room })}`, document.baseURI);
  address.protocol = "ws:";
  for (;;) {
    const socket = new WebSocket(address);
    const opened = new Promise((resolve) => (socket.onopen = resolve));
    socket.onmessage = ({ data }) => received(data);
    connected((text) => opened.then(() => socket.readyState === socket.OPEN && socket.send(text)));
    const earliestRetry = pause();
    await new Promise((resolve) => (socket.onclose = resolve));
    await earliestRetry;
    for (let response; !(response = await fetch("icon.svg").catch(() => null))?.ok;) {
      unreachable?.();
      if (response) return; // Another server has the port, so this page's token is void.
      await pause();
    }
  }
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

/** The page's own address, for another room. @param {string} room */
export function addressOf(room) {
  const address = new URL(location.href);
  address.searchParams.set("room", room);
  return address.href;
}
