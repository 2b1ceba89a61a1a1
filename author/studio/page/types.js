/** Types of the server's responses, and of the interfaces between panes. */

/**
 * @typedef {object} Studio
 * @property {string} folder
 * @property {string} uri The folder's.
 * @property {string | null} notice
 * @property {string[]} rooms
 * @property {string | null} first The room that the command named.
 * @property {boolean} has_editor
 */

/**
 * @typedef {object} Saved A file as it is on disk.
 * @property {string} text
 * @property {string | null} version Null if there is no such file.
 */

/**
 * @typedef {object} Finding
 * @property {number} line
 * @property {number} column
 * @property {"error" | "warning" | "note"} severity
 * @property {string} rule
 * @property {string} message
 * @property {string | null} help
 * @property {{title: string, apply: () => void}} [fix]
 */

/**
 * @typedef {object} SourceView The editor, or the read-only view that stands in for it.
 * @property {() => string} text
 * @property {(text: string) => void} replace
 * @property {(line: number, column?: number) => void} goTo
 */

/**
 * @typedef {object} SourceListener
 * @property {() => void} changed
 * @property {(line: number) => void} moved
 * @property {(findings: Finding[]) => void} found
 */

/**
 * @typedef {object} Trace A fault, with the play that shows it if there is one.
 * @property {string} rule
 * @property {string} message
 * @property {number} line
 * @property {string[] | null} actions
 */

/**
 * @typedef {object} Verdict
 * @property {"good" | "bad" | "warning" | "undecided" | "broken"} tone
 * @property {string} title
 * @property {string} remark
 * @property {Trace[]} faults
 * @property {string[] | null} shortest
 * @property {{name: string, value: string, meaning: string}[] | null} figures
 * @property {{kind: "timer" | "loss", name: string, remark: string, line: number}[]} hazards
 */

/**
 * @typedef {object} Outline
 * @property {number} version 0 for a plain room.
 * @property {Image | null} cover
 * @property {{name: string, line: number, things: string[], image: Image | null, targets: Target[]}[]} scenes
 */

/**
 * @typedef {object} Target What can have a spot.
 * @property {"item" | "tool" | "exit"} kind
 * @property {string} name
 * @property {[first: number, last: number]} lines
 * @property {Spot | null} spot
 * @property {{name: string, image: Image | null}[]} states
 */

/** @typedef {{path: string, alt: string, overlay: boolean}} Image */

/** @typedef {[x: number, y: number, width: number, height: number]} Spot In percent. */

/** @typedef {{of: string | null, state: number}} Subject What has a picture. Null is the cover. */

/**
 * @typedef {object} Dossiers
 * @property {Review} [review]
 * @property {string} [rating]
 * @property {Record<string, string[][]>} [hints] By puzzle id: its hints, each from vague to exact.
 * @property {boolean} [hints_win]
 * @property {Record<string, string[]>} [own_hints] Those that the author wrote for each puzzle.
 */

/** @typedef {{diagnostics: Finding[], puzzles: Dossier[], english: boolean, complete: boolean}} Review */

/**
 * @typedef {object} Dossier As in the JSON of `review`.
 * @property {string} id
 * @property {string} title
 * @property {string[]} actions
 * @property {string[]} needs
 * @property {number | null} round
 * @property {{text: string, role: string, owner: string, key: string, line: number, column: number}[]} texts
 * @property {number | null} clue_moves
 * @property {number | null} clue_rounds
 * @property {{action: string, when: string, answer: string, is_written: boolean}[]} too_early
 * @property {number | null} choices
 * @property {number[]} findings
 */

/**
 * @typedef {object} Box A node of a picture.
 * @property {string} id That of its element.
 * @property {string} label
 * @property {number | null} line
 * @property {[first: number, last: number][]} stretches The lines that belong to it.
 * @property {string | null} scene
 * @property {string[]} actions
 */

/**
 * @typedef {object} Picture
 * @property {string} svg
 * @property {Box[]} boxes
 * @property {[part: string, kind: string, meaning: string][]} legend
 * @property {{summary: string, details: string[]} | null} playtests
 */

/**
 * @typedef {object} Jobs Runs the server's jobs on the editor's current text.
 * @property {(job: string, given: object, onResult: (result: any) => void) => Promise<boolean>} run
 * @property {(job: string) => void} cancel
 */

/** @typedef {{actions: string[], scene: string}} PlayState */

/** @typedef {{name: string, data: string}} Upload A file, with its bytes in base64. */

export {};
