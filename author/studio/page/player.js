/** The published page's player. The server sends it here as one module, with its styles inside. */

export { mountPlayer } from "../../web/player/player.js";
