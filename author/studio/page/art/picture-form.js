/** The dialog that asks what a picture shows, and writes it into the room. */

import { make, prose } from "../dom.js";
import { checkField, choiceField, form, textField } from "../forms.js";
import { openDialog } from "../notices.js";
import { dataUrl, upload } from "../uploads.js";

/** @import { Outline, Subject } from "../types.js" */
/** @import { ArtEdits } from "./edits.js" */

const LONGEST_SIDE = 1600;
const SMALL_ENOUGH_BYTES = 400_000;
const QUALITY = 0.85;

/**
 * @param {File} file
 * @param {ArtEdits} edits
 * @param {Subject | null} suggested
 * @returns {Promise<Subject | null>} What has the picture now, once the dialog is closed.
 */
export async function askAboutPicture(file, edits, suggested) {
  const outline = await edits.outline();
  const preview = make("img", { src: await dataUrl(file), alt: "", class: "preview" });
  await preview.decode().catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can show.`);
  });
  const smaller = await reduced(file, preview);
  const subjects = choiceField("Picture of", "subject", subjectOptions(outline, suggested));
  const altField = textField("What it shows, for those who cannot see it", "alt", "A cold kitchen");
  const overlay = checkField("Draw it on the scene too, in the thing’s spot", "overlay", false);
  const select = /** @type {HTMLSelectElement} */ (subjects.querySelector("select"));
  const offerOverlay = () => {
    const { of, state } = JSON.parse(select.value);
    const targets = outline.scenes.flatMap((scene) => scene.targets);
    const shown = targets.find(({ name, states }) => name === of && states.length)?.states[state];
    overlay.hidden = !shown;
    /** @type {HTMLInputElement} */ (overlay.control).checked = Boolean(shown?.image?.overlay);
  };
  select.addEventListener("change", offerOverlay);
  offerOverlay();
  const fields = [
    subjects,
    outline.version > 1 && altField,
    overlay,
    smaller &&
      checkField(
        `Use a smaller copy: ${sizeOf(smaller)} in place of ${sizeOf(file)}`,
        "reduce",
        true,
      ),
  ];
  /** @type {Subject | null} */
  let chosen = null;
  /** @param {Record<string, string>} values */
  async function add({ subject, alt = "", reduce, overlay: isOverlay }) {
    const image = {
      ...(await upload(reduce && smaller ? smaller : file)),
      alt: alt.trim(),
      overlay: Boolean(isOverlay),
    };
    await edits.apply("set_image", { ...JSON.parse(subject), image });
    chosen = JSON.parse(subject);
    dialog.close();
  }
  const about = make(
    "p",
    {},
    ...prose("It is copied to `pictures`, unless the room’s folder has it."),
  );
  const dialog = openDialog(`Add ${file.name}`, "", about, preview, form("Add", fields, add));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(chosen)));
}

/** @param {Outline} outline @param {Subject | null} suggested */
function subjectOptions({ version, cover, scenes }, suggested) {
  /** @param {string} label @param {string | null} of @param {number} state @param {unknown} image */
  const option = (label, of, state, image) => {
    const isChosen = suggested?.of === of && suggested.state === state;
    const text = image ? `${label} (replaces its picture)` : label;
    return new Option(text, JSON.stringify({ of, state }), isChosen, isChosen);
  };
  const ofScenes = scenes.map(({ name, image }) => option(name, name, 0, image));
  if (version < 2) return ofScenes;
  const ofThings = scenes.map(({ name: scene, targets }) => {
    const options = targets.flatMap(({ name, states }) =>
      states.map((state, at) => {
        const label = states.length > 1 ? `${name}, ${state.name || `state ${at}`}` : name;
        return option(label, name, at, state.image);
      }),
    );
    return make("optgroup", { label: `In ${scene}` }, ...options);
  });
  return [
    ...ofScenes,
    option("The title screen", null, 0, cover),
    ...ofThings.filter(({ children }) => children.length),
  ];
}

/** A photograph from a camera would make a page of many megabytes. Null if little is gained.
 * @param {File} file @param {HTMLImageElement} image */
async function reduced(file, image) {
  if (file.size < SMALL_ENOUGH_BYTES || !["image/jpeg", "image/png"].includes(file.type))
    return null;
  const sides = [image.naturalWidth, image.naturalHeight];
  const scale = Math.min(LONGEST_SIDE / Math.max(...sides), 1);
  const [width, height] = sides.map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  // JPEG has no transparency. A browser that cannot write WebP gives a PNG.
  const type = file.type === "image/jpeg" ? file.type : "image/webp";
  const blob = await canvas.convertToBlob({ type, quality: QUALITY });
  const name = file.name.replace(/\.\w+$/, `.${blob.type.split("/")[1].replace("jpeg", "jpg")}`);
  return blob.size < file.size * 0.7 ? new File([blob], name, { type: blob.type }) : null;
}

/** @param {File} file */
function sizeOf({ size }) {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}
