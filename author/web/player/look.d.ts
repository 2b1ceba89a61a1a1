// What a room says about its page: see author/web/look.py.

/** In percent of the scene's picture, from its top left corner. */
export type Box = [x: number, y: number, width: number, height: number];

export interface Picture {
  /** Its key in the game's `images`. */
  path: string;
  alt?: string;
  /** Whether it is also drawn on the scene's picture, in its thing's spot. */
  overlay?: boolean;
}

export interface Theme {
  /** Colours by custom property: a light and a dark set, or only one. */
  palettes: Record<string, string>[];
  /** Of the first palette. */
  isDark: boolean;
  font: "" | "serif" | "sans" | "mono";
}

export interface Look {
  author: string;
  intro: string;
  credits: string;
  cover: Picture | null;
  /** 0 for no countdown. */
  minutes: number;
  /** The first is the room's. */
  themes: Theme[];
  scenes: Record<number, { picture?: Picture; theme?: number; exits?: [string, Box][] }>;
  /** There is a picture, or null, for each state. */
  things: Record<number, { spot?: Box; pictures?: (Picture | null)[] }>;
}
