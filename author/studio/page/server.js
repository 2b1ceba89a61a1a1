/** Requests to the server. Every address is relative to the page's base, which holds the token. */

export const STOPPED = "The studio has stopped.";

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

/** @param {string} route @param {string} room */
export function connect(route, room) {
  const address = new URL(`api/${route}?${new URLSearchParams({ room })}`, document.baseURI);
  address.protocol = "ws:";
  const socket = new WebSocket(address);
  const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
  /** @param {string} text */
  const send = (text) =>
    void opened.then(() => socket.readyState === socket.OPEN && socket.send(text));
  return { socket, send };
}

/** The page's own address, for another room. @param {string} room */
export function addressOf(room) {
  const address = new URL(location.href);
  address.searchParams.set("room", room);
  return address.href;
}
