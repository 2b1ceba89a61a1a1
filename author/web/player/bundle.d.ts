// What author/web/scripts.py supplies.

declare const WORKER_SOURCE: string;

declare module "*.css" {
  const sheet: CSSStyleSheet;
  export default sheet;
}
