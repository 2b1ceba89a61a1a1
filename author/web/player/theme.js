/** @import { Theme } from "./look.d.ts" */

/**
 * A theme with two palettes follows the system. A browser without light-dark() gets the first.
 * @param {HTMLElement} element
 * @param {Theme} theme
 */
export function applyTheme({ style, dataset }, { palettes: [first, dark], isDark, font }) {
  const follows = dark && CSS.supports("color", "light-dark(#000, #fff)");
  for (const [name, color] of Object.entries(first)) {
    style.setProperty(`--${name}`, follows ? `light-dark(${color}, ${dark[name]})` : color);
  }
  style.colorScheme = follows ? "" : isDark ? "dark" : "light";
  dataset.font = font;
}
