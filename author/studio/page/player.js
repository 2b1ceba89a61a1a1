/** The published page's player. The server sends it here as one module, with its styles inside. */

export { hintsOf } from "../../web/player/hint-client.js";
export { mountPlayer } from "../../web/player/player.js";
