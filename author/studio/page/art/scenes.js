/** The Scenes view: each scene's picture, with the spots of its things and exits. */

import { button, byId, fill, isShortcut, make, prose } from "../dom.js";
import { icon } from "../icons.js";
import { complain, toast } from "../notices.js";
import { readStored, store } from "../storage.js";
import { pickFiles } from "../uploads.js";
import { askAboutPicture } from "./picture-form.js";
import { editRectangles } from "./rectangles.js";

/** @import { Image, Outline, Spot, Subject, Target } from "../types.js" */
/** @import { ArtEdits } from "./edits.js" */

/** @type {Spot} */
const FIRST_SPOT = [40, 40, 20, 20];
const COVER = "";
const LABEL_INSIDE_ABOVE = 8;

export class SceneView {
  /** @type {Outline | null} */
  #outline = null;
  /** Data URLs, by path. @type {Record<string, string>} */
  #images = {};
  /** Spots that are being dragged or written, by `keyOf`. @type {Map<string, Spot | null>} */
  #pending = new Map();
  /** A scene's name or `COVER`, and the key of a target in it. @type {{scene?: string, key?: string}} */
  #choice;
  #view = byId("scenes");
  #select = /** @type {HTMLSelectElement} */ (byId("scene-choice"));
  #picture = /** @type {HTMLImageElement} */ (byId("scene-image"));
  #storageKey;
  #edits;
  #reveal;

  /**
   * @param {string} uri
   * @param {ArtEdits | null} edits Null without the editor.
   * @param {() => void} reveal Brings this view into sight.
   * @param {(scene: string) => void} playIn
   */
  constructor(uri, edits, reveal, playIn) {
    byId("scene-play").addEventListener("click", () => this.#scene && playIn(this.#scene.name));
    this.#storageKey = `scene:${uri}`;
    this.#choice = readStored(this.#storageKey, "sessionStorage") ?? {};
    this.#edits = edits;
    this.#reveal = reveal;
    this.#select.addEventListener("change", () => this.#choose(this.#select.value));
    this.#picture.addEventListener("load", () => {
      const { naturalWidth, naturalHeight } = this.#picture;
      this.#view.style.setProperty("--ratio", String(naturalWidth / naturalHeight || 1));
    });
    if (!edits) return;
    editRectangles(byId("spots"), {
      subject: () => this.#target && this.#keyOf(this.#target),
      current: () => (this.#target ? this.#spotOf(this.#target) : null),
      preview: (spot) => this.#preview(spot),
      commit: (spot) => this.#commit(spot),
      clicked: (target) => target.closest("button")?.click(),
    });
    this.#view.addEventListener("keydown", (event) => {
      const isUndo = isShortcut(event, "z");
      if (!isUndo && !isShortcut(event, "y")) return;
      event.preventDefault();
      edits.travel(isUndo && !event.shiftKey ? "undo" : "redo");
    });
  }

  /** @param {Outline} outline @param {Record<string, string>} images */
  show(outline, images) {
    [this.#outline, this.#images] = [outline, images];
    const options = outline.scenes.map(({ name }) => new Option(name, name));
    if (outline.version > 1) options.push(new Option("The title screen", COVER));
    fill(this.#select, ...options);
    this.#view.classList.remove("outdated");
    byId("scene-note").hidden = true;
    this.#draw();
  }

  /** @param {string} why */
  markOutdated(why) {
    this.#view.classList.add("outdated");
    Object.assign(byId("scene-note"), { textContent: why, hidden: false });
  }

  /** Show what the cursor is in. @param {number} line */
  follow(line) {
    const scene = this.#outline?.scenes.findLast((each) => each.line <= line);
    const target = scene?.targets.find(({ lines: [first, last] }) => first <= line && line <= last);
    if (scene) this.#choose(scene.name, target && keyOf(scene.name, target));
  }

  /** @param {File[]} files @param {Subject} [subject] What to suggest, if not the scene in view. */
  async add(files, subject) {
    if (!this.#edits) return toast("This build has no editor, so name the picture in your own.");
    for (const file of files) {
      const suggested = subject ?? { of: this.#scene?.name ?? null, state: 0 };
      const chosen = await askAboutPicture(file, this.#edits, this.#outline && suggested).catch(
        complain,
      );
      if (!chosen) continue;
      const { scenes = [] } = this.#outline ?? {};
      const home = scenes.find(({ things }) => things.includes(chosen.of ?? COVER));
      const thing = home?.targets.find(({ name, states }) => name === chosen.of && states.length);
      this.#reveal();
      this.#choose(home?.name ?? chosen.of ?? COVER, home && thing && keyOf(home.name, thing));
      this.#select.focus();
    }
  }

  /** Undefined for the title screen. */
  get #scene() {
    const { scenes = [], version = 0 } = this.#outline ?? {};
    if (this.#choice.scene === COVER && version > 1) return undefined;
    return scenes.find(({ name }) => name === this.#choice.scene) ?? scenes[0];
  }

  get #targets() {
    return (this.#outline?.version ?? 0) > 1 ? (this.#scene?.targets ?? []) : [];
  }

  get #target() {
    const targets = this.#targets;
    return targets.find((each) => this.#keyOf(each) === this.#choice.key) ?? targets.at(0);
  }

  /** @param {Target} target */
  #keyOf(target) {
    return keyOf(this.#scene?.name ?? COVER, target);
  }

  /** @param {Target} target */
  #spotOf(target) {
    const pending = this.#pending.get(this.#keyOf(target));
    return pending === undefined ? target.spot : pending;
  }

  /** @param {string} scene @param {string} [key] */
  #choose(scene, key) {
    store(this.#storageKey, (this.#choice = { scene, key }), "sessionStorage");
    this.#draw();
  }

  /** @param {Spot | null | undefined} spot */
  #preview(spot) {
    if (spot === undefined) this.#pending.clear();
    else if (this.#target) this.#pending.set(this.#keyOf(this.#target), spot);
    this.#draw();
  }

  /** @param {Spot | null} spot */
  async #commit(spot) {
    const [scene, target] = [this.#scene, this.#target];
    if (!scene || !target) return;
    const key = this.#keyOf(target);
    this.#preview(spot);
    this.#focus(spot ? `spot ${key}` : `target ${key}`);
    try {
      const exit_of = target.kind === "exit" ? scene.name : null;
      await this.#edits?.apply("set_spot", { of: target.name, exit_of, spot });
      // The outline of the new text is still to come.
      for (const { name, targets } of this.#outline?.scenes ?? [])
        for (const each of targets) if (keyOf(name, each) === key) each.spot = spot;
    } catch (error) {
      complain(error);
    }
    if (this.#pending.get(key) === spot) this.#pending.delete(key);
    this.#draw();
  }

  #draw() {
    if (!this.#outline) return;
    const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.key;
    const [scene, chosen] = [this.#scene, this.#target];
    const image = scene ? scene.image : this.#outline.cover;
    const url = image && this.#images[image.path];
    this.#select.value = scene?.name ?? COVER;
    if (url && this.#picture.src !== url) this.#picture.src = url;
    this.#picture.alt = image?.alt ?? "";
    byId("scene-play").hidden = !scene;
    byId("scene-frame").hidden = !url;
    byId("spots").classList.toggle("editable", Boolean(this.#edits && chosen));
    fill(byId("scene-tools"), ...this.#imageButtons({ of: scene?.name ?? null, state: 0 }, image));
    fill(byId("spots"), ...this.#targets.map((each) => this.#rectangle(each, each === chosen)));
    fill(byId("scene-advice"), ...prose(this.#advice(image, Boolean(url))));
    byId("scene-advice").classList.toggle("empty", !url);
    fill(byId("targets"), ...this.#targets.map((each) => this.#chip(each, each === chosen)));
    fill(byId("target-tools"), ...(chosen ? this.#toolsFor(chosen, Boolean(url)) : []));
    if (focused) this.#focus(focused);
  }

  /** @param {string} key */
  #focus(key) {
    const controls = /** @type {HTMLElement[]} */ ([...this.#view.querySelectorAll("[data-key]")]);
    (controls.find(({ dataset }) => dataset.key === key) ?? this.#select).focus();
  }

  /** @param {Image | null} image @param {boolean} isShown */
  #advice(image, isShown) {
    const target = this.#target;
    if (!image) return this.#edits ? "No picture yet. Drop one on this window." : "No picture.";
    if (!isShown) return `\`${image.path}\` is missing, or is not a picture that a game can hold.`;
    if (this.#outline && this.#outline.version < 2)
      return "Spots need a room of version 2, which `escape-author import` makes from this one.";
    if (!target || !this.#edits) return "";
    return this.#spotOf(target)
      ? `Drag \`${target.name}\` or its corner. Arrow keys move it, and with Shift resize it.`
      : `Drag a rectangle round \`${target.name}\`.`;
  }

  /** @param {Target} target @param {boolean} isChosen */
  #rectangle(target, isChosen) {
    const spot = this.#spotOf(target);
    if (!spot) return null;
    const [x, y, width, height] = spot.map((each) => Number(each.toFixed(1)));
    const overlay = target.states.find(({ image }) => image?.overlay)?.image;
    const drawn = overlay && this.#images[overlay.path];
    const element = make(
      "button",
      {
        class: `spot ${target.kind}${isChosen ? " chosen" : ""}`,
        tabindex: isChosen ? "0" : "-1",
        "aria-label": `${target.name}: ${x}% across, ${y}% down, ${width}% by ${height}%`,
        "aria-describedby": "scene-advice",
        ...this.#choosing("spot", target),
      },
      drawn && make("img", { src: drawn, alt: "" }),
      make("span", { class: y < LABEL_INSIDE_ABOVE && "inside" }, target.name),
      isChosen && make("i", { class: "handle" }),
    );
    element.style.cssText = `left:${x}%;top:${y}%;width:${width}%;height:${height}%`;
    return element;
  }

  /** @param {Target} target @param {boolean} isChosen */
  #chip(target, isChosen) {
    const isPlaced = Boolean(this.#spotOf(target));
    const look = {
      class: `small chip${isPlaced ? " placed" : ""}`,
      title: `${target.kind}, ${isPlaced ? "with" : "without"} a spot`,
      "aria-pressed": String(isChosen),
    };
    const mark = icon(isPlaced ? "check" : "spot");
    const name = make("span", {}, target.kind === "exit" ? `→ ${target.name}` : target.name);
    return make("button", { ...look, ...this.#choosing("target", target) }, mark, name);
  }

  /** @param {string} role @param {Target} target */
  #choosing(role, target) {
    const key = this.#keyOf(target);
    const click = () => {
      this.#choose(this.#scene?.name ?? COVER, key);
      this.#focus(`${role} ${key}`);
    };
    return { "data-key": `${role} ${key}`, click };
  }

  /** @param {Target} target @param {boolean} canPlace */
  #toolsFor(target, canPlace) {
    const spot = this.#spotOf(target);
    const label = spot ? "Remove its spot" : "Place its spot";
    const toggle = keyed(label, () => this.#commit(spot ? null : FIRST_SPOT), "toggle");
    const states = target.states.map(({ name, image }, state) => {
      const url = image && this.#images[image.path];
      return make(
        "div",
        { role: "group", "aria-label": `Picture of ${target.name} ${name}`.trim() },
        url ? make("img", { src: url, alt: image.alt }) : make("i", {}, icon("image")),
        make("span", {}, target.states.length > 1 ? name || `State ${state}` : "Its own picture"),
        ...this.#imageButtons({ of: target.name, state }, image),
      );
    });
    const canToggle = Boolean(this.#edits && (spot || canPlace));
    return [make("div", {}, make("h3", {}, target.name), canToggle && toggle), ...states];
  }

  /** @param {Subject} subject @param {Image | null} image */
  #imageButtons(subject, image) {
    const edits = this.#edits;
    if (!edits) return [];
    const key = JSON.stringify(subject);
    const pick = async () => this.add(await pickFiles({ accept: "image/*" }), subject);
    const remove = () => edits.apply("set_image", { ...subject, image: null }).catch(complain);
    return [
      keyed(image ? "Change picture…" : "Add a picture…", pick, `pick ${key}`),
      image && keyed("Remove", remove, `remove ${key}`),
    ];
  }
}

/** @param {string} scene @param {Target} target */
function keyOf(scene, { kind, name }) {
  return JSON.stringify([scene, kind, name]);
}

/** A button whose successor gets the focus when the view is drawn again.
 * @param {string} label @param {() => unknown} click @param {string} key */
function keyed(label, click, key) {
  const made = button(label, click);
  made.dataset.key = key;
  return made;
}
