// A room's pictures as elements, and the dialog that enlarges one.

/** @import { Thing } from "./data.d.ts" */
/** @import { Game } from "./game.js" */
/** @import { Picture } from "./look.d.ts" */
/** @import { Room } from "./room.js" */
import { button, icon, make, prose, story } from "./dom.js";

/** @typedef {{ title: string, text?: string }} Caption */

export class Gallery {
  /** Cached, so that a picture is decoded once and never flickers. @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  #numbers;

  /**
   * @param {Room} room
   * @param {HTMLElement} host Where the dialog goes.
   */
  constructor(room, host) {
    this.room = room;
    this.host = host;
    this.#numbers = new Map(room.data.things.map((thing, n) => [thing, n]));
  }

  /**
   * A thing's spot, and the picture of the state that it is in.
   * @param {Game} game
   * @param {Thing} thing
   */
  lookOf(game, thing) {
    const { spot, pictures = [] } =
      this.room.data.look.things[this.#numbers.get(thing) ?? -1] ?? {};
    return { spot, picture: pictures[Math.min(game.value(thing, "state"), pictures.length - 1)] };
  }

  /**
   * @param {Picture} picture
   * @param {string} use Tells apart the places in which one picture is shown at once.
   */
  image({ path }, use, alt = "") {
    const key = `${use}\n${path}`;
    const image = this.#images.get(key) ?? make("img", { src: this.room.data.images[path] });
    this.#images.set(key, image);
    return Object.assign(image, { alt, draggable: false });
  }

  /**
   * An element that is exactly as large as the picture in it, and as large as there is room for.
   * @param {Picture} picture
   * @param {string} use
   * @param {string} name Of what it shows, for a picture without `alt`.
   * @param {HTMLElement} [around] An element that is to be sized by the picture too.
   */
  framed(picture, use, name, around) {
    const image = this.image(picture, use, picture.alt ?? this.room.say("page_picture", { name }));
    const frame = make("div", "picture", image);
    const fit = () => {
      const { naturalWidth, naturalHeight } = image;
      const { style } = around ?? frame;
      if (!naturalHeight) return;
      style.setProperty("--ratio", String(naturalWidth / naturalHeight));
      // An `image_path` may be any small bitmap, which was never meant to fill the stage.
      const isSmall = this.room.data.version < 2 && !image.src.startsWith("data:image/svg");
      if (isSmall) style.setProperty("--natural", `${naturalHeight}px`);
    };
    image.onload = fit;
    fit();
    return frame;
  }

  /**
   * @param {string} className
   * @param {Caption} caption
   * @param {() => HTMLElement} enlarged
   * @param {Node} face
   */
  zoomButton(className, caption, enlarged, face) {
    const label = this.room.say("page_enlarge", { name: caption.title });
    const attributes = { class: className, "aria-label": label, title: label };
    const key = `${caption.title},${className}`;
    return button({ ...attributes, "data-key": key }, () => this.zoom(enlarged(), caption), face);
  }

  /**
   * A small picture of a thing, which enlarges.
   * @param {Game} game
   * @param {Thing} thing
   */
  thumbnail(game, thing) {
    const { picture } = this.lookOf(game, thing);
    if (!picture) return null;
    const caption = { title: thing.name, text: game.stateOf(thing).desc };
    const enlarged = () => this.framed(picture, "zoom", thing.name);
    const face = this.image(picture, `thumbnail ${thing.name}`, picture.alt);
    return this.zoomButton("thumbnail", caption, enlarged, face);
  }

  /**
   * A tap on the picture magnifies it further, around that point.
   * @param {HTMLElement} frame
   * @param {Caption} caption
   */
  zoom(frame, { title, text }) {
    const { room } = this;
    const view = make(
      "div",
      { class: "view", tabindex: "0", role: "group", "aria-label": title },
      frame,
    );
    const magnify = (x = 0.5, y = 0.5) => {
      closer.ariaPressed = String(view.classList.toggle("magnified"));
      const [picture, pane] = [frame, view].map((each) => each.getBoundingClientRect());
      view.scrollBy(
        picture.left + x * picture.width - (pane.left + pane.width / 2),
        picture.top + y * picture.height - (pane.top + pane.height / 2),
      );
    };
    /** @param {string} key */
    const labelled = (key) => ({ class: "quiet", "aria-label": room.say(key) });
    const pressable = { ...labelled("page_magnify"), "aria-pressed": "false" };
    const closer = button(pressable, () => magnify(), icon("zoom"));
    const close = button(labelled("page_close"), () => dialog.close(), icon("close"));
    const dialog = make(
      "dialog",
      { class: "zoom", "aria-label": title },
      make("div", "heading", prose("h2", "name", title), closer, close),
      view,
      text && story(room, "p", "story", text),
    );
    view.addEventListener("click", ({ target, clientX, clientY }) => {
      const { left, top, width, height } = frame.getBoundingClientRect();
      if (target === view) dialog.close();
      else magnify((clientX - left) / width, (clientY - top) / height);
    });
    // Keys are the dialog's alone: Escape must not also put a tool away.
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    dialog.addEventListener("close", () => dialog.remove());
    this.host.append(dialog);
    dialog.showModal();
    close.focus();
  }
}
