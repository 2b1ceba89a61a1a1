// All that the published page has as plain script. The player is packed with the game, at a third
// of its size, and the page's policy admits it by its hash.

const packed = atob(document.getElementById("game")?.textContent ?? "");
const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
const bundle = await new Response(stream).json();

document.head.appendChild(document.createElement("script")).text = bundle.script;
dispatchEvent(new CustomEvent("unpacked", { detail: bundle }));
