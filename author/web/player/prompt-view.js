/** @import { Player } from "./player.js" */
import { button, icon, isComposing, make, prose } from "./dom.js";

/** The one text box. It takes a command or, once a lock has been chosen, its code. */
export class PromptView {
  input = make("input", {
    type: "text",
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  #aim = make("div", "aim-at");
  #sender = button("send", () => this.#send(), icon("forward"));
  /** @type {string[]} */
  #typed = [];
  #recalled = 0;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    // Not a form, which a sandboxed frame may not submit.
    const field = make("div", "field", this.#aim, this.input, this.#sender);
    this.element = make("footer", "prompt", field);
    this.input.addEventListener("keydown", (event) => {
      const by = { ArrowUp: -1, ArrowDown: 1, Enter: 0 }[event.key];
      if (by === undefined || isComposing(event)) return;
      event.preventDefault();
      if (!by) return this.#send();
      this.#recalled = Math.max(0, Math.min(this.#recalled + by, this.#typed.length));
      this.input.value = this.#typed[this.#recalled] ?? "";
    });
  }

  render() {
    const { lock, session } = this.player;
    const { room, game } = session;
    this.input.ariaLabel = room.say(lock ? "code_for" : "page_command", { name: lock?.name ?? "" });
    const usual = game.isOver ? "page_prompt_over" : "page_prompt";
    this.input.placeholder = room.say(lock ? "page_prompt_code" : usual);
    this.#sender.ariaLabel = room.say("page_send");
    const cancel = () => this.player.aimAt(null);
    const attributes = { class: "tag", "aria-label": room.say("page_stop_code") };
    const chip =
      lock && button(attributes, cancel, prose("span", "name", lock.name), icon("close"));
    this.#aim.replaceChildren(chip ?? "");
  }

  #send() {
    const line = this.input.value.trim();
    if (!line) return;
    this.input.value = "";
    this.#recalled = this.#typed.push(line);
    const { player } = this;
    const wasAimed = player.lock;
    player.type(line);
    // On a phone the keyboard covers the scene, and a code is all that most players type.
    if (wasAimed && !player.lock && matchMedia("(pointer: coarse)").matches) this.input.blur();
  }
}
