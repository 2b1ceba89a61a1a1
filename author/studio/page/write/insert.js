/** The Insert menu. The server writes the piece; this asks what to call its parts. */

import { byId, fill, make } from "../dom.js";
import { choiceField, form, textField } from "../forms.js";
import { icon } from "../icons.js";
import { complain, openDialog } from "../notices.js";
import { post } from "../server.js";

/** @import { Outline } from "../types.js" */
/** @import { Editor } from "./editor.js" */

/**
 * @typedef {object} Piece
 * @property {string} title
 * @property {Parameters<typeof icon>[0]} iconName
 * @property {string} about
 * @property {[label: string, name: string, example?: string][]} fields With no example, a scene.
 */

/** @type {Record<string, Piece>} */
const PIECES = {
  scene: {
    title: "Scene",
    iconName: "scene",
    about: "With an exit to it and an exit back",
    fields: [
      ["Scene", "name", "wine cellar"],
      ["Reached from", "beside"],
    ],
  },
  lock: {
    title: "Lock and key",
    iconName: "key",
    about: "An item, and the tool that opens it",
    fields: [
      ["Lock", "name", "oak door"],
      ["Lock’s scene", "scene"],
      ["Key", "key", "iron key"],
      ["Key’s scene", "key_scene"],
    ],
  },
  code_lock: {
    title: "Code lock",
    iconName: "code",
    about: "An item, its code, and a clue that gives it away",
    fields: [
      ["Lock", "name", "wall safe"],
      ["Lock’s scene", "scene"],
      ["Clue", "clue", "torn label"],
      ["Clue’s scene", "clue_scene"],
      ["Code", "code", "1931"],
    ],
  },
  craft: {
    title: "Craft",
    iconName: "craft",
    about: "Two tools to combine, and the item that needs the result",
    fields: [
      ["Tool", "tool", "fishing line"],
      ["Tool’s and item’s scene", "scene"],
      ["Part", "part", "magnet"],
      ["Part’s scene", "part_scene"],
      ["Item", "name", "floor grate"],
    ],
  },
};

/** @param {Editor} editor @param {string} room */
export function setUpInsert(editor, room) {
  const entries = Object.entries(PIECES).map(([piece, { title, iconName, about }]) => {
    const click = () => {
      byId("insert-menu").hidePopover();
      askForPiece(editor, room, piece).catch(complain);
    };
    return make(
      "button",
      { click },
      icon(iconName),
      make("b", {}, title),
      make("small", {}, about),
    );
  });
  fill(byId("insert-menu"), ...entries);
}

/** @param {Editor} editor @param {string} room @param {string} piece */
async function askForPiece(editor, room, piece) {
  /** @type {Outline} */
  const { scenes } = await post("outline", { name: room, text: editor.text() });
  const here = scenes.findLast(({ line }) => line <= editor.line) ?? scenes[0];
  const sceneOptions = () =>
    scenes.map(({ name }) => new Option(name, name, name === here.name, name === here.name));
  const { title, about, fields } = PIECES[piece];
  const inputs = fields.map(([label, name, example]) =>
    example ? textField(label, name, example) : choiceField(label, name, sceneOptions()),
  );
  if (piece !== "scene") inputs.push(choiceField("Solving it", "result", resultOptions(scenes)));

  /** @param {Record<string, string>} values */
  async function insert({ result = "{}", ...values }) {
    const given = { ...values, ...JSON.parse(result) };
    const before = editor.text();
    const { text, line } = await post("insert", { name: room, text: before, piece, given });
    if (editor.text() !== before) throw new Error("The text has changed meanwhile. Try again.");
    dialog.close();
    editor.replace(text);
    editor.goTo(line);
  }
  const dialog = openDialog(
    title,
    "piece",
    make("p", {}, `${about}.`),
    form("Insert", inputs, insert),
  );
}

/** @param {Outline["scenes"]} scenes */
function resultOptions(scenes) {
  /** @param {string} verb @param {string} name */
  const revealing = (verb, name) =>
    new Option(`${verb} ${name}`, JSON.stringify({ reveals: name }));
  return [
    new Option("Does nothing more, yet", "{}"),
    new Option("Wins the game", JSON.stringify({ wins: true })),
    ...scenes.slice(1).map(({ name }) => revealing("Opens the way to", name)),
    ...scenes
      .filter(({ things }) => things.length)
      .map(({ name, things }) =>
        make(
          "optgroup",
          { label: `In ${name}` },
          ...things.map((thing) => revealing("Reveals", thing)),
        ),
      ),
  ];
}
