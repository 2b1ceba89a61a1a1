// What a line may name, and how closely some words name each.

/** @import { Session } from "./session.js" */
import { allAmong, HEADINGS, isNumber } from "./vocabulary.js";

/**
 * @typedef {Record<"name" | "kind" | "desc" | "position" | "told", string> & { number: number, aliases: string[] }} Noun
 * `number` is its place on the menu or in the bag, if any. `told` is all that has been said of it.
 * An exit's `desc` names where it leads and its doors, the items that opened it; `told` is theirs.
 *
 * @typedef {{ nouns: Noun[], distance: number }} Match A distance of 0 is the name itself.
 */

/**
 * The things, exits and known places before the player.
 * @param {Session} session
 * @returns {Noun[]}
 */
export function nounsOf({ game, room, explored }) {
  const { items, tools, bag, targets, ways, scene: here } = game;
  const blank = { number: 0, desc: "", position: "", told: "", aliases: [] };
  const things = [...items, ...tools, ...bag].map((thing) => {
    const [{ name, isTool, aliases = [] }, position] = [thing, game.positionOf(thing)];
    const { desc, takesCode } = game.stateOf(thing);
    const noun = { name, aliases, desc, position, told: explored.told.get(name) ?? "" };
    if (bag.includes(thing))
      return { ...noun, kind: "bag", position: "", number: bag.indexOf(thing) + 1 };
    const number = targets.indexOf(name) + 1;
    return {
      ...noun,
      number,
      kind: isTool ? "tool" : !number ? "scenery" : takesCode ? "lock" : "item",
    };
  });
  const known = Array.from(explored.told.keys(), (name) => room.thing(name));
  const exits = ways.map(([name, to], n) => {
    const there = room.data.scenes[to];
    const doors = known.filter(({ scene, opens }) =>
      scene === to
        ? opens.includes(here.name)
        : scene === game.position && opens.includes(there.name),
    );
    const desc = [there, ...doors]
      .flatMap((each) => [each.name, ...(each.aliases ?? [])])
      .join(" ");
    const told = doors.map((door) => explored.told.get(door.name)).join(" ");
    return { ...blank, name, kind: "exit", number: targets.length + n + 1, desc, told };
  });
  const gone = known.filter((thing) => game.value(thing, "spent"));
  const places = explored
    .places(game)
    .map(({ name, aliases = [] }) => ({ ...blank, name, aliases, kind: "place" }));
  return [
    ...things,
    ...exits,
    ...gone.map(({ name, aliases = [] }) => ({ ...blank, name, aliases, kind: "gone" })),
    ...places,
  ];
}

/**
 * All things compete, so `key` is the key in the bag and not the key rack that would fit the slot.
 * @param {Session} session
 * @param {Noun[]} nouns
 * @param {string} typed
 * @param {string} slot
 * @returns {Match | null}
 */
export function bestMatch({ room, vocabulary }, nouns, typed, slot) {
  const { slots, apart } = vocabulary.book;
  const rivals = nouns.filter(({ kind }) =>
    slots[apart.includes(slot) ? slot : "seen"].includes(kind),
  );
  const distances = rivals.map((noun) => {
    if (noun.name.trim() === typed.trim()) return -2;
    if (room.foldName(noun.name) === room.foldName(typed)) return -1;
    if (noun.aliases.some((alias) => room.foldName(alias) === room.foldName(typed))) return 0;
    const number = (noun.kind === "bag") === (slot === "bag") && noun.number;
    if (isNumber(typed)) return number && String(number) === typed ? 0 : Infinity;
    if (!vocabulary.content(typed).length) return Infinity;
    const measure =
      vocabulary.is("traits", "unspaced") && /\P{ASCII}/u.test(typed)
        ? unspacedDistance
        : noun.kind === "exit"
          ? exitDistance
          : thingDistance;
    const names = [noun.name, ...noun.aliases];
    return Math.min(...names.map((name) => measure(vocabulary, typed, { ...noun, name }, slot)));
  });
  const least = Math.min(...distances);
  const nearest = rivals.filter((_, n) => distances[n] === least);
  return least < Infinity ? { nouns: nearest, distance: Math.max(least, 0) } : null;
}

/** @typedef {(words: Session["vocabulary"], typed: string, noun: Noun, slot: string) => number} Measure */

/**
 * Where words have no spaces between them, any stretch of a name will do, and its end is its head.
 * @type {Measure}
 */
function unspacedDistance(words, typed, { kind, name, desc }) {
  const [wanted, whole, more] = [typed, name, desc].map((text) => words.stems(text).join(""));
  if (whole.includes(wanted)) return whole === wanted ? 1 : whole.endsWith(wanted) ? 2 : 3;
  return kind === "exit" && more.includes(wanted) ? 5 : Infinity;
}

/**
 * Failing its label, an exit goes by its heading, by where it leads, or by its doors.
 * @type {Measure}
 */
function exitDistance(words, typed, noun, slot) {
  const { costs } = words.book;
  const [asked, label, names, told] = [typed, noun.name, noun.desc, noun.told].map((text) =>
    words.stems(text).map((stem) => words.sameWay.get(stem) ?? stem),
  );
  const fillers = [...HEADINGS, ...["leading", "links", "motions"].flatMap(words.stemmed)];
  const rest = asked.filter((word) => !fillers.includes(word));
  if (slot === "door" && !rest.length) return Infinity;
  const stems = words.stems(typed);
  const isEnd = words.stems(noun.name).slice(-stems.length).join() === stems.join();
  if (stems[1] && words.stemmed("links").includes(stems[0]) && isEnd) return 1; // `under the stage` is not the stage.
  const distance = thingDistance(words, typed, { ...noun, desc: "", told: "" }, slot);
  const isOpposite =
    allAmong(["up", "down"], [...asked, ...label]) && !allAmong(["up", "down"], label);
  if (distance < Infinity || isOpposite) return distance;
  const isClimb = words.stemmed("climbing").some((stem) => label.includes(stem));
  if (isClimb && !label.includes("down")) label.push("up");
  const isAlong = HEADINGS.some((word) => asked.includes(word) && label.includes(word));
  if (allAmong(rest, [...label, ...names])) return isAlong ? 4 : rest.length ? 5 : Infinity;
  if (slot !== "way") return Infinity;
  if (allAmong(rest, [...label, ...names, ...told])) return costs.part + Number(!isAlong);
  return isAlong && allAmong(rest, words.stemmed("passages")) ? costs.aside : Infinity;
}

/**
 * 1: all of the name. 2: its head word. 3: other words of it. 4: words that describe the thing.
 * From `costs.part`: a part of it, which a description mentions.
 * @type {Measure}
 */
function thingDistance(words, typed, { kind, ...noun }, slot) {
  const { costs, byPart } = words.book;
  const [wanted, name, desc] = [
    words.content(typed),
    words.stems(noun.name),
    words.stems(noun.desc),
  ];
  const head = words.head(wanted);
  const spellings = [noun.name, noun.name.replace(/[ '’]/g, "")];
  if (spellings.some((each) => wanted.join("") === words.content(each).join(""))) return 1;
  if (allAmong(wanted, name)) return head === words.head(name) ? 2 : kind === "scenery" ? 5 : 3;
  // A penny that is "A copper coin, worn thin" is a coin, and "A pot of thick grease" is grease.
  const opening = words.stems(noun.desc.split(/[,.;:]/)[0]);
  const names = [...name, ...suffixesOf(words, name)];
  if (kind === "tool" || words.stemmed("indefinite").includes(opening[0]))
    names.push(words.head(opening));
  const hasOf = words.stemmed("of").some((stem) => opening.includes(stem));
  if (kind === "tool" && hasOf) names.push(...opening.slice(-1));
  const isCarried = slot === "bag" && kind === "bag";
  const joiners = words
    .stemmed("prepositions")
    .filter((stem) => !words.stemmed("of").includes(stem));
  // `key on door` may describe a key, but more likely names two things.
  const doubt = wanted.some((word) => joiners.includes(word)) ? costs.part : 0;
  const described = [...names, ...desc, ...words.stems(noun.position)];
  if ((names.includes(head) || isCarried) && allAmong(wanted, described)) return 4 + doubt;
  if (words.is("traits", "compounds") && !wanted[1]) {
    // `Messingschlüssel` is a `Schlüssel aus Messing`, and may be any other. `Tresortür` is a part.
    const starts = (/** @type {string} */ stem) => stem.length > 3 && head.startsWith(stem);
    const isKind = suffixesOf(words, [head]).some((suffix) => names.includes(suffix));
    if (isKind) return described.some(starts) ? 5 : costs.part;
    if (byPart.includes(slot) && name.some(starts)) return costs.part + 1;
  }
  const hasParts = byPart.includes(slot) && (slot === "seen" || !["tool", "bag"].includes(kind));
  if (!(hasParts || isCarried) || head.length <= 2) return Infinity;
  const age = [desc, words.stems(noun.told), suffixesOf(words, desc)].findIndex(
    (stems) => stems.includes(head) && allAmong(wanted, [...name, ...stems]),
  );
  return age < 0 ? Infinity : costs.part + doubt + age;
}

/**
 * Beeswax is wax and a padlock is a lock, but a monkey is no key.
 * @param {Session["vocabulary"]} vocabulary
 * @param {string[]} words
 */
function suffixesOf({ is }, words) {
  const [before, whole] = is("traits", "compounds") ? [2, 5] : [3, 7];
  return words
    .filter((word) => word.length >= whole)
    .flatMap((word) =>
      Array.from({ length: word.length - before - 2 }, (_, n) => word.slice(before + n)),
    );
}
