// The other end of hint-client.js. scripts.py makes this the start of the worker.

import { hinterOf } from "./hints.js";

export function serveHints() {
  /** @type {ReturnType<typeof hinterOf>} */
  let hinter;
  addEventListener("message", ({ data: { news, actions }, ports: [port] }) => {
    if (news) hinter = hinterOf(Object.assign({}, ...JSON.parse(`[${news}]`)));
    port.postMessage(hinter(actions));
  });
}
