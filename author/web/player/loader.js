// All that the published page has as plain script. The player is packed with the game, at a fifth
// of its size, and the page's policy admits it by its hash.

import { unpack } from "./unpack.js";

const [packed, bitmaps] = ["game", "bitmaps"].map(
  (id) => /** @type {HTMLScriptElement} */ (document.getElementById(id)),
);
const bundle = JSON.parse(
  new TextDecoder().decode(unpack(packed.text, Number(packed.dataset.size))),
);
for (const [n, address] of bitmaps.text.split(" ").entries()) {
  if (address) bundle.images[bundle.bitmaps[n]] = address;
}

document.head.appendChild(document.createElement("script")).text = bundle.script;
dispatchEvent(new CustomEvent("unpacked", { detail: bundle }));
