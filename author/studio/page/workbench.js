/** One open room: creates the panes and connects their events. */

import { ArtEdits } from "./art/edits.js";
import { SceneView } from "./art/scenes.js";
import { Channel } from "./channel.js";
import { byId } from "./dom.js";
import { RoomFile } from "./files/roomfile.js";
import { Saving } from "./files/saving.js";
import { showPane } from "./layout.js";
import { banner, complain, messageOf, toast } from "./notices.js";
import { PlayPane } from "./play.js";
import { setUpPublishing } from "./publishing.js";
import { PicturePane } from "./see/pictures.js";
import { STOPPED } from "./server.js";
import { acceptDrops, readRecords } from "./uploads.js";
import { VerdictBar } from "./verdict.js";
import { FindingList } from "./write/findings.js";
import { Reader } from "./write/reader.js";

/** @import { Finding, Jobs, Saved, SourceListener, SourceView, Trace, Verdict } from "./types.js" */

const DEBOUNCE_MS = 200;
const AFTER_A_STOP =
  "Run `escape-author studio` again and open its new address. This browser keeps your unsaved text.";

export class Workbench {
  /** @type {SourceView} */
  #source;
  #timer = 0;
  #tools;
  #file;
  #jobs;
  #verdict = new VerdictBar((trace) => this.#openTrace(trace));
  #findings = new FindingList(
    (line, column) => this.#goTo(line, column),
    (trace) => this.#openTrace(trace),
  );
  #pictures;
  #scenes;
  #play;

  /**
   * @param {Saved & {name: string, uri: string}} room
   * @param {typeof import("./write/tools.js") | null} tools Null in a build without the editor.
   */
  constructor(room, tools) {
    this.#tools = tools;
    /** @type {SourceListener} */
    const listener = {
      changed: () => this.#changed(),
      moved: (line) => {
        this.#pictures.highlight(line);
        // The Scenes view moves the cursor too, and must not follow itself.
        if (byId("write").matches(":focus-within")) this.#scenes.follow(line);
      },
      found: (findings) => this.#findings.show(findings),
    };
    const editor = tools && new tools.Editor(byId("source"), room, listener);
    this.#source = editor ?? new Reader(byId("source"), room, listener);
    this.#file = new RoomFile(room, this.#source, () => saving.show());
    const saving = new Saving(this.#file, tools && (() => tools.chooseVersion(this.#file)));
    if (editor) tools.setUpTools(editor, this.#file);

    const channel = new Channel(room.name, {
      touched: () => this.#file.refresh().catch(complain),
      related: () => (editor?.checkAgain(), this.#update()),
      pictures: () => {
        this.#play.update();
        if (editor) editor.checkAgain();
        else this.#lint();
      },
      stopped: () => banner("stopped", `${STOPPED} ${AFTER_A_STOP}`, saving.downloadButton()),
      resumed: () => {
        banner("stopped", "");
        this.#update();
      },
    });
    /** @type {Jobs} */
    const jobs = {
      run: (job, given, onResult) =>
        channel.run(job, { ...given, text: this.#source.text() }, onResult),
      cancel: (job) => channel.cancel(job),
    };
    this.#jobs = jobs;
    const edits = editor && new ArtEdits(editor, room.name);
    this.#scenes = new SceneView(
      room.uri,
      edits,
      () => this.#pictures.switchTo("scenes"),
      (scene) => this.#play.walkTo({ id: "", scene, actions: [], label: scene }),
    );
    this.#play = new PlayPane(
      room.uri,
      jobs,
      (state) => this.#pictures.showPlay(state),
      this.#scenes,
    );
    this.#pictures = new PicturePane(
      jobs,
      (line, column) => this.#goTo(line, column),
      (box) => this.#play.walkTo(box),
    );
    setUpPublishing(jobs, (files) => this.#showRecords(files));
    acceptDrops((files) => {
      const isPicture = (/** @type {File} */ { type }) => type.startsWith("image/");
      this.#showRecords(files.filter((file) => !isPicture(file)));
      if (files.some(isPicture)) this.#scenes.add(files.filter(isPicture));
    });
  }

  async start() {
    if (this.#tools && (await this.#file.restoreDraft()))
      toast("Your unsaved text is back. Undo returns to what is on disk.");
    this.#file.reconcile();
    this.#update();
  }

  #changed() {
    // This may replace the text, which must wait until the editor has finished its update.
    queueMicrotask(() => this.#file.reconcile());
    this.#jobs.cancel("verdict");
    this.#verdict.markStale();
    this.#findings.link([]);
    this.#pictures.markStale();
    this.#play.markStale();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#update(), DEBOUNCE_MS);
  }

  #update() {
    clearTimeout(this.#timer);
    const onResult = (/** @type {Verdict} */ verdict) => {
      this.#verdict.show(verdict);
      this.#findings.link(verdict.faults);
      this.#play.offerSolution(verdict.shortest);
    };
    this.#jobs.run("verdict", {}, onResult).then(
      (isWhole) => isWhole && this.#verdict.finish(),
      (error) => this.#verdict.fail(messageOf(error)),
    );
    this.#pictures.update();
    this.#play.update();
    if (!this.#tools) this.#lint();
  }

  /** Without the editor, there is no language server to give findings. */
  #lint() {
    const onResult = (/** @type {{findings: (Finding & {span: number[]})[]}} */ { findings }) => {
      const placed = findings.map(({ span: [line, column], severity, rule, message, help }) => {
        return { line, column, severity, rule, message, help };
      });
      this.#findings.show(placed);
    };
    this.#jobs.run("findings", {}, onResult).catch(complain);
  }

  /** @param {number} line @param {number} [column] */
  #goTo(line, column) {
    showPane("write");
    this.#source.goTo(line, column);
  }

  /** @param {File[]} files */
  #showRecords(files) {
    if (files.length)
      readRecords(files).then((records) => this.#pictures.showPlaytests(records), complain);
  }

  /** @param {Pick<Trace, "line" | "actions">} trace */
  #openTrace({ line, actions }) {
    this.#goTo(line);
    if (actions) this.#play.stepThrough(actions);
  }
}
