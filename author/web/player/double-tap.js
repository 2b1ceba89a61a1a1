// The second tap of a double tap must not land on whatever the first one moved under the finger.

import { make } from "./dom.js";

const DOUBLE_TAP_MS = 450;

/**
 * After a tap, covers that spot for a moment, unless tapping it again would do the same again:
 * a dial may be turned as fast as one likes.
 * @param {HTMLElement} element
 * @param {() => string} mode Whatever else a tap's meaning depends on.
 */
export function guardDoubleTaps(element, mode) {
  /** @param {unknown} target */
  const meaningOf = (target) => {
    const control = target instanceof Element ? target.closest("button") : null;
    return control?.dataset.key ? `${mode()} ${control.dataset.key}` : control;
  };
  /** @type {ReturnType<typeof meaningOf>} */
  let meant = null;
  element.addEventListener("click", ({ target }) => (meant = meaningOf(target)), { capture: true });
  element.addEventListener("click", ({ detail, clientX, clientY }) => {
    if (!detail || !meant) return; // A key, or no control.
    const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
    const isOffer = meant instanceof Element && meant.matches(".offer"); // It goes a moment later.
    if (!isOffer && meaningOf(root.elementFromPoint(clientX, clientY)) === meant) return;
    const { left, top } = element.getBoundingClientRect();
    const shield = make("div", "shield");
    Object.assign(shield.style, { left: `${clientX - left}px`, top: `${clientY - top}px` });
    shield.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays.
    element.append(shield);
    setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  });
}
