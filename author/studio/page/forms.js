/** Forms that show errors inline and keep their values. */

import { make, prose, fill } from "./dom.js";
import { messageOf } from "./notices.js";

/** @import { Child } from "./make.js" */

/** @param {string} label @param {string} name @param {string} example @param {string} [value] */
export function textField(label, name, example, value = "") {
  const input = make("input", {
    name,
    value,
    placeholder: example,
    required: true,
    autocomplete: "off",
    spellcheck: "false",
  });
  return make("label", {}, make("span", {}, label), input);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {(HTMLOptionElement | HTMLOptGroupElement)[]} options
 */
export function choiceField(label, name, options) {
  const select = make("select", { name, "aria-label": label }, ...options);
  return make("label", {}, make("span", {}, label), select);
}

/** @param {string} label @param {string} name @param {boolean} checked */
export function checkField(label, name, checked) {
  const input = make("input", { type: "checkbox", name, checked });
  return make("label", { class: "check" }, input, label);
}

/**
 * @param {string} verb
 * @param {Child[]} fields
 * @param {(values: Record<string, string>) => Promise<unknown>} act
 */
export function form(verb, fields, act) {
  const refusal = make("p", { class: "refusal", role: "alert" });
  const confirm = make("button", { class: "primary" }, verb);
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const values = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    confirm.disabled = true;
    try {
      await act(Object.fromEntries(values));
    } catch (error) {
      fill(refusal, ...prose(messageOf(error)));
    }
    confirm.disabled = false;
  };
  const element = make("form", { submit }, ...fields, make("footer", {}, refusal, confirm));
  return element;
}
