/** @import { Entry } from "./data.d.ts" */
/** @import { Player } from "./player.js" */
import { button, emphasised, icon, layoutOf, make, prose, withKeys } from "./dom.js";

const MOST_TURNS = 150;

/** The story so far. A screen reader reads out each turn as it is added. */
export class LogView {
  /** What is shown. @type {Entry[][]} */
  contents = [];
  #turns = make("div", { class: "turns", role: "log", tabindex: "0" });
  #toggle;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.#toggle = button(
      { class: "quiet unfold", "aria-expanded": "false" },
      () => {
        this.#toggle.ariaExpanded = String(this.element.classList.toggle("unfolded"));
        this.#showLast();
      },
      icon("up"),
    );
    this.element = make("section", "log", this.#turns, this.#toggle);
    new ResizeObserver(() => this.#showLast()).observe(this.element);
  }

  /** @param {Entry[][]} turns */
  reset(turns) {
    const { room } = this.player.session;
    this.#turns.ariaLabel = this.element.ariaLabel = room.say("page_log");
    this.#toggle.ariaLabel = room.say("page_more_log");
    // An old story is not news: a screen reader should not start reading all of it.
    this.#turns.ariaLive = "off";
    this.contents = turns.filter((entries) => entries.length).slice(-MOST_TURNS);
    this.#turns.replaceChildren(...this.contents.map((entries) => this.#turn(entries)));
    for (const offer of this.#turns.querySelectorAll(".turn:not(:last-child) .offer"))
      offer.remove();
    this.#showLast();
    requestAnimationFrame(() => (this.#turns.ariaLive = "polite"));
  }

  /**
   * @param {Entry[]} entries
   * @returns {boolean} Whether the focus was on an offer, and is now lost.
   */
  add(entries) {
    if (!entries.length) return false;
    const turns = this.#turns;
    const offers = [...turns.querySelectorAll(".offer")];
    const hadFocus = offers.some((offer) => offer.matches(":focus"));
    for (const offer of offers) offer.remove();
    this.contents = [...this.contents, entries].slice(-MOST_TURNS);
    turns.append(this.#turn(entries));
    while (turns.childElementCount > MOST_TURNS) turns.firstElementChild?.remove();
    this.#showLast();
    const heir = hadFocus && turns.querySelector("button");
    if (heir) heir.focus({ preventScroll: true });
    return hadFocus && !heir;
  }

  /** @param {Entry[]} entries */
  #turn(entries) {
    return make("div", "turn", ...entries.map((entry) => this.#paragraph(entry)));
  }

  /**
   * The game quotes names, as a terminal must. Here they stand out in type instead.
   * @param {Node | string} text
   * @returns {(Node | string)[]}
   */
  #withNames(text) {
    if (typeof text !== "string") return [text];
    const { names } = this.player.session.room;
    return text.split(/(?<=^|\s)'(.+?)'(?=$|[\s.,:;?])/).map((part, n, parts) => {
      if (n % 2 === 0) return part;
      if (!names.has(part)) return `'${part}'`;
      const startsLine = /(^|\n)$/.test(parts[n - 1]);
      const mute = () => make("span", "mute", "'");
      return make("span", "", mute(), make("b", startsLine ? "name" : "", part), mute());
    });
  }

  /** @param {Entry} entry */
  #paragraph({ kind, text, title, aside, offers = [] }) {
    const { room } = this.player.session;
    const isOurs = kind === "refusal" || kind === "hint" || kind === "note";
    /** @param {string} run */
    const drawn = (run) =>
      (isOurs ? withKeys(run) : [run]).flatMap((each) => this.#withNames(each));
    const isTyped = kind === "echo" || kind === "refusal";
    const parts = isTyped ? drawn(text) : emphasised(room, text, drawn);
    return make(
      "div",
      `entry ${kind}`,
      title && prose("strong", "name", title),
      " ",
      make("span", { class: `text ${layoutOf(text)}`, dir: "auto" }, ...parts),
      aside && make("span", "unseen", ...emphasised(room, ` ${aside}`)),
      ...offers.map(({ label, lines }) => button("offer", () => this.player.type(...lines), label)),
    );
  }

  /** A turn that is taller than the log is shown from its start. */
  #showLast() {
    const last = this.#turns.lastElementChild;
    if (last instanceof HTMLElement) this.#turns.scrollTop = last.offsetTop;
  }
}
