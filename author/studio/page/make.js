/** The server sends the player's file in place of this one. */

export * from "../../web/player/make.js";
