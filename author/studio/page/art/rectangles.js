/** Drawing, moving and resizing a rectangle on a picture, by pointer or by keyboard. */

/** @import { Spot } from "../types.js" */

const CLICK_SLOP = 4;
const SMALLEST = 2;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The chosen rectangle is `frame`'s child of class `chosen`, and that has a `handle`.
 * @param {HTMLElement} frame
 * @param {object} owner
 * @param {() => string | undefined} owner.subject Whose rectangle is being edited.
 * @param {() => Spot | null} owner.current
 * @param {(spot: Spot | undefined) => void} owner.preview Undefined takes the preview back.
 * @param {(spot: Spot | null) => void} owner.commit
 * @param {(target: Element) => void} owner.clicked
 */
export function editRectangles(frame, { subject, current, preview, commit, clicked }) {
  frame.addEventListener("pointerdown", (down) => {
    if (down.button || !down.isPrimary) return;
    const target = /** @type {Element} */ (down.target);
    const { left, top, width, height } = frame.getBoundingClientRect();
    const pointOf = (/** @type {PointerEvent} */ { clientX, clientY }) => [
      Math.round(clamp(((clientX - left) / width) * 100, 0, 100)),
      Math.round(clamp(((clientY - top) / height) * 100, 0, 100)),
    ];
    const [x, y] = pointOf(down);
    // A first rectangle may be drawn inside another. After that, a drag moves the one under it.
    const isMoved = current() && target.closest(".spot");
    if (isMoved && !target.closest(".chosen")) clicked(target);
    const [start, dragged] = [isMoved && current(), subject()];
    /** @type {Spot | undefined} */
    let spot;
    const ended = new AbortController();
    const cancel = () => (ended.abort(), preview(undefined));
    // The file may change during a drag, and with it what is chosen.
    const listen = (/** @type {string} */ name, /** @type {(event: any) => void} */ listener) =>
      addEventListener(name, (event) => (subject() === dragged ? listener(event) : cancel()), {
        signal: ended.signal,
        capture: true,
      });
    listen("pointermove", (move) => {
      const distance = Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY);
      if (!spot && distance <= CLICK_SLOP) return;
      const [toX, toY] = pointOf(move);
      const [dx, dy] = [toX - x, toY - y];
      if (start) spot = (target.matches(".handle") ? resized : moved)(start, dx, dy);
      else spot = resized([Math.min(x, toX), Math.min(y, toY), 0, 0], Math.abs(dx), Math.abs(dy));
      preview(spot);
    });
    listen("pointerup", () => {
      ended.abort();
      if (spot) commit(spot);
      else clicked(target);
    });
    listen("pointercancel", cancel);
    listen("keydown", ({ key }) => key === "Escape" && cancel());
  });

  // A key that is held down makes one edit, when it is released.
  let isNudged = false;
  const finish = () => {
    if (isNudged) commit(current());
    isNudged = false;
  };
  frame.addEventListener("keydown", (event) => {
    const spot = current();
    if (!spot || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Delete" || event.key === "Backspace") commit(null);
    else if (Object.hasOwn(ARROWS, event.key)) {
      isNudged = true;
      preview((event.shiftKey ? resized : moved)(spot, ...ARROWS[event.key]));
    } else return;
    event.preventDefault();
  });
  addEventListener("keyup", finish);
  addEventListener("blur", finish);
}

/** @param {Spot} spot @param {number} dx @param {number} dy @returns {Spot} */
function moved([x, y, width, height], dx, dy) {
  return resized([clamp(x + dx, 0, 100 - width), clamp(y + dy, 0, 100 - height), width, height]);
}

/** The result lies on the picture. @param {Spot} spot @returns {Spot} */
function resized([x, y, width, height], dx = 0, dy = 0) {
  [x, y] = [x, y].map((each) => clamp(each, 0, 100 - SMALLEST));
  return [x, y, clamp(width + dx, SMALLEST, 100 - x), clamp(height + dy, SMALLEST, 100 - y)];
}

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
  return Math.max(Math.min(value, high), low);
}
