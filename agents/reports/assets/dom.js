// Text from a run reaches the page only as text nodes, never as markup.

/** @type {(selector: string, within?: ParentNode) => any} */
export const find = (selector, within = document) => within.querySelector(selector);

/** @type {(tag: string, className: string, ...children: any[]) => HTMLElement} */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

/** @type {(href: string, text: string) => HTMLElement} */
export const link = (href, text) => Object.assign(make("a", "", text), { href });
