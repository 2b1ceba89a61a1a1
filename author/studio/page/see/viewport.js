/** Pan and zoom. A picture is fitted until the author moves it, and from then on stays put. */

/** @typedef {{x: number, y: number, scale: number}} Camera */

const MIN_SCALE = 0.05;
const MAX_SCALE = 3;
const MAX_FIT_SCALE = 0.92;
const READABLE_SCALE = 0.85;
const MARGIN = { side: 20, top: 16, bottom: 64 };
const CLICK_SLOP = 4;
const KEY_STEP = 60;
export const ZOOM_STEP = 1.3;

export class Viewport {
  /** The cameras that the author has moved, by view. @type {Map<string, Camera>} */
  #moved = new Map();
  #view = "";
  /** @type {SVGSVGElement | null} */
  #svg = null;
  #canvas;

  /** @param {HTMLElement} canvas @param {(target: Element) => void} clicked */
  constructor(canvas, clicked) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.#apply()).observe(canvas);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("pointerdown", (event) => this.#drag(event, clicked));
    canvas.addEventListener("keydown", (event) => this.#key(event));
    // The browser would scroll to a node that gets the focus, without updating the camera.
    canvas.addEventListener("focusin", ({ target }) => {
      if (target instanceof SVGElement && target.matches(":focus-visible")) this.centre(target);
    });
  }

  /** @param {string} view @param {SVGSVGElement | null} svg */
  show(view, svg) {
    [this.#view, this.#svg] = [view, svg];
    this.#canvas.replaceChildren(...(svg ? [svg] : []));
    this.#apply();
  }

  fit() {
    this.#moved.delete(this.#view);
    this.#apply();
  }

  /** @param {number} factor @param {number} [x] @param {number} [y] The point that stays still. */
  zoom(factor, x = this.#canvas.clientWidth / 2, y = this.#canvas.clientHeight / 2) {
    const camera = this.#camera();
    const scale = Math.min(
      Math.max(camera.scale * factor, Math.min(MIN_SCALE, camera.scale)),
      MAX_SCALE,
    );
    const grown = scale / camera.scale;
    this.#move({ x: x - (x - camera.x) * grown, y: y - (y - camera.y) * grown, scale });
  }

  /** Bring a node to the middle, large enough to read. @param {Element} node */
  centre(node) {
    const [box, frame] = [node, this.#canvas].map((each) => each.getBoundingClientRect());
    const dx = frame.x + frame.width / 2 - box.x - box.width / 2;
    this.#pan(dx, frame.y + frame.height / 2 - box.y - box.height / 2);
    this.zoom(Math.max(READABLE_SCALE / this.#camera().scale, 1));
  }

  #camera() {
    return this.#moved.get(this.#view) ?? this.#fitted();
  }

  #fitted() {
    const [width, height] = [this.#svg?.width, this.#svg?.height].map(
      (side) => side?.baseVal.value || 1,
    );
    const across = this.#canvas.clientWidth - 2 * MARGIN.side;
    const down = this.#canvas.clientHeight - MARGIN.top - MARGIN.bottom;
    const scale = Math.max(Math.min(across / width, down / height, MAX_FIT_SCALE), 0.001);
    return {
      x: MARGIN.side + (across - width * scale) / 2,
      y: MARGIN.top + (down - height * scale) / 2,
      scale,
    };
  }

  /** @param {number} dx @param {number} dy */
  #pan(dx, dy) {
    const { x, y, scale } = this.#camera();
    this.#move({ x: x + dx, y: y + dy, scale });
  }

  /** @param {Camera} camera */
  #move(camera) {
    if (this.#svg) this.#moved.set(this.#view, camera);
    this.#apply();
  }

  #apply() {
    const { x, y, scale } = this.#camera();
    if (this.#svg) this.#svg.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /** A pinch on a trackpad comes as a wheel with Ctrl held. @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const unit = event.deltaMode ? 16 : 1;
    if (!event.ctrlKey && !event.metaKey)
      return this.#pan(-event.deltaX * unit, -event.deltaY * unit);
    const { left, top } = this.#canvas.getBoundingClientRect();
    const turn = Math.min(Math.max(event.deltaY * unit, -25), 25);
    this.zoom(Math.exp(-turn / 100), event.clientX - left, event.clientY - top);
  }

  /** @param {PointerEvent} down @param {(target: Element) => void} clicked */
  #drag(down, clicked) {
    if (down.button) return;
    const start = this.#camera();
    const ended = new AbortController();
    let isDrag = false;
    const listen = (/** @type {string} */ name, /** @type {(event: any) => void} */ listener) =>
      addEventListener(name, listener, { signal: ended.signal });
    listen("pointermove", ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
      isDrag ||= Math.hypot(dx, dy) > CLICK_SLOP;
      if (isDrag) this.#move({ x: start.x + dx, y: start.y + dy, scale: start.scale });
    });
    listen("pointercancel", () => ended.abort());
    listen("pointerup", () => {
      ended.abort();
      if (!isDrag) clicked(/** @type {Element} */ (down.target));
    });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowLeft: () => this.#pan(KEY_STEP, 0),
      ArrowRight: () => this.#pan(-KEY_STEP, 0),
      ArrowUp: () => this.#pan(0, KEY_STEP),
      ArrowDown: () => this.#pan(0, -KEY_STEP),
      "+": () => this.zoom(ZOOM_STEP),
      "=": () => this.zoom(ZOOM_STEP),
      "-": () => this.zoom(1 / ZOOM_STEP),
      0: () => this.fit(),
    };
    if (event.ctrlKey || event.metaKey || !Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  }
}
