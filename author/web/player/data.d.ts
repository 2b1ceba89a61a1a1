// What Python ships: see author/web/data.py. Numbers stand for variables, scenes and things.

import type { Look } from "./look.d.ts";

export type Fact = [variable: number, value: number];
export type Verb = "move" | "click" | "apply" | "input" | "craft" | "examine";
export type Outcome = "success" | "nothing" | "invalid";
export type Action = { verb: Verb; args: string[] };

/** A constant, plus variables times factors. */
export type Linear = [constant: number, terms: [variable: number, factor: number][]];
/** A compiled `requires`: facts, and the scenes that the player may be in, or null for any. */
export type Guard = [facts: Fact[], scenes: number[] | null];
/** An author's text, or its branches. Read it through `shown` in stepping.js. */
export type Prose = string | [Guard, (string | Linear)[]][];
/** The `requires` of an exit. `needs` is null if it can never hold. */
export type Gate = { needs: Fact[] | null; failure: Prose };
export type Way = [label: string, destination: number, gate?: Gate];

/** What happened in a step: see engine/play/events.py. */
export type StepEvent =
  | { kind: "refused"; reason: string; name: string }
  | { kind: "no_effect"; verb: Verb }
  | { kind: "answered" | "fired"; text: string }
  | { kind: "timer_fired"; timer: string; text: string }
  | { kind: "examined"; thing: string; text: string }
  | { kind: "moved"; scene: string }
  | { kind: "pressed"; item: string }
  | { kind: "applied_partly"; tool: string; item: string }
  | { kind: "crafted"; base: string; part: string; desc: string }
  | { kind: "crafted_partly"; base: string; part: string }
  | { kind: "gained" | "spent"; tool: string }
  | { kind: "ended"; name: string; won: boolean };

export interface Scene {
  name: string;
  aliases?: string[];
  desc: Prose;
  visible: number;
  exits: Way[];
  things: number[];
}

export interface Thing {
  name: string;
  aliases?: string[];
  isTool: boolean;
  scene: number;
  position: Prose;
  guard?: Guard;
  /** The names of the scenes that it can reveal. */
  opens: string[];
  /** The variables of its roles: state, visible, and those of an item or of a tool. */
  variables: Record<string, number>;
  states: State[];
}

export interface State {
  desc: Prose;
  examine?: Prose;
  failure: Prose;
  replies: [verb: Verb, argument: string, text: Prose][];
  takesCode: boolean;
}

export interface Effect {
  when: Fact[];
  sets: Fact[];
  /** Made in order, after `sets`. A value stops at the edges of `size`, or wraps. */
  updates?: [variable: number, sum: Linear, size: number, wraps: boolean][];
  movesTo?: number;
  fires?: { reward: Prose; ending: string; loses?: boolean };
  /** What a player learns from its reward. */
  tells?: Fact[];
}

export interface Operator extends Action {
  scene: number | null;
  needs: Fact[];
  effects: Effect[];
  /** An input that takes its code in any case, accents, spaces and hyphens. */
  isLoose?: boolean;
  /** What a player must know to think of it. */
  knows?: Fact[];
  /** The code, sequence or mechanism that it is part of, with the things that tell or share it. */
  riddle?: { form: string; item: string; clues?: string[]; others?: string[] };
  /** The author's hints. The first whose facts hold are the ones. */
  hints?: [when: Fact[], texts: string[]][];
}

export interface Timer {
  name: string;
  /** Holds the steps counted so far. */
  variable: number;
  steps: number;
  guard: Guard;
  effects: Effect[];
  loses: boolean;
}

/** A way to learn a clue: by being there, or by an `action` that changes nothing. */
export interface Sighting {
  scene: number | null;
  needs: Fact[];
  sets: Fact[];
  action?: Action;
}

/** What hints need: the clues as further variables, and one good way through the room. */
export interface Guide {
  initial: number[];
  looks: Sighting[];
  route: (Action & { scene: number | null })[];
  milestones: number[];
}

export interface Reading {
  does: string;
  slots: string[];
  swapped: boolean;
  fallback: boolean;
}

/** `verbs` and `joiners` name word lists, or are the marks of vocabulary.js. */
export interface Form {
  verbs: string[];
  readings: Reading[];
  joiners: string[];
  guess: boolean;
}

/** From author/web/grammar.py, and from the catalogue: see languages/en.typing.yaml. */
export interface Phrasebook {
  forms: Form[];
  slots: Record<string, string[]>;
  several: Record<string, string>;
  apart: string[];
  byPart: string[];
  costs: Record<string, number>;
  plainLetters: Record<string, string>;
  longestLine: number;
  verbs: Record<string, string[]>;
  commands: Record<string, string[]>;
  grammar: Record<string, string[]>;
  patterns: {
    rewrites: Record<string, string>;
    toggles: Record<string, string>;
    described: string;
  };
  help: Record<string, Record<string, string>>;
}

export interface GameData {
  /** What its saves are kept under. Empty if the author gave none. */
  id: string;
  name: string;
  title: string;
  difficulty: string;
  sha256: string;
  /** Of the room's format. */
  version: number;
  initial: number[];
  scenes: Scene[];
  things: Thing[];
  operators: Operator[];
  /** Variables that hold whether a sum stands in a relation to 0. */
  derived: [variable: number, sum: Linear, relation: string][];
  timers: Timer[];
  /** What progress counts. Each is earned once any of its variables is set. */
  marks: number[][];
  endings: string[];
  /** Data addresses, by path. The terminal has neither these nor `look`. */
  images: Record<string, string>;
  look: Look;
  guide: Guide | null;
  phrasebook: Phrasebook;
  /** A BCP 47 tag. */
  language: string;
  direction: "ltr" | "rtl";
  /** The catalogue's messages. Some have a sentence for each plural form. */
  words: Record<string, string | Record<string, string>>;
  misuses: Record<string, string[]>;
  lookalikes: Record<string, string>;
  /** A pattern for what a loose input ignores. */
  loose: string;
  winSignal: string;
  save: { format: string; version: number; longestPause: number };
}

export interface RecordedEvent {
  kind: string;
  at?: number;
  action?: string;
  outcome?: string;
  text?: string;
  to?: number;
  strength?: number;
}

export interface SavedStep {
  action: string;
  outcome?: string;
}

/** The same file as the terminal's: see author/play/save.schema.yaml. */
export interface Save {
  format: string;
  version: number;
  room: string;
  room_sha256: string;
  won: boolean;
  hints: number;
  steps: SavedStep[];
  /** Where each move that succeeded led. */
  scenes?: string[];
  id?: string;
  events?: RecordedEvent[];
}

export interface Hint {
  status: "step" | "won" | "lost" | "unknown";
  /** Where to go, what to look at, and perhaps the exact actions. */
  texts: string[];
  /** The author's hints for the step's puzzle, the vaguest first. */
  authored?: string[];
  actions: string[];
  /** How many undos lead to where a win is known, if none is from here. */
  undos?: number;
}

/** One paragraph of the log. `offers` are lines that a button beside it would type. */
export interface Entry {
  kind: "echo" | "good" | "plain" | "refusal" | "hint" | "scene" | "thing" | "note" | "news";
  text: string;
  title?: string;
  /** Read out by a screen reader, for what others see in the scene. */
  aside?: string;
  offers?: { label: string; lines: string[] }[];
}
