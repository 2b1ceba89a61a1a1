// The reverse of author/web/packing.py. Browsers have no LZMA, which is a quarter smaller than gzip.

const [LITERAL_CONTEXT_BITS, STATES, FIRST_STATE_AFTER_MATCH] = [3, 12, 7];

/**
 * @param {string} text Ascii85, with `~` for `<`, of a raw LZMA stream with lc=3, lp=0 and pb=0.
 * @param {number} size In bytes, when unpacked.
 */
export function unpack(text, size) {
  const packed = new DataView(new ArrayBuffer(text.length));
  for (let at = 0; at < text.length; at += 5) {
    let word = 0;
    for (const digit of text.slice(at, at + 5)) {
      word = word * 85 + (digit === "~" ? "<" : digit).charCodeAt(0) - 33;
    }
    packed.setUint32((at / 5) * 4, word);
  }
  return unLzma(packed, size);
}

/**
 * @param {DataView} packed
 * @param {number} size
 */
function unLzma(packed, size) {
  let [next, range, code] = [5, 0xffffffff, packed.getUint32(1)];
  const normalise = () => {
    if (range < 2 ** 24) [range, code] = [range * 256, code * 256 + packed.getUint8(next++)];
  };
  /** Probabilities that a bit is 0, in 2048ths. @param {number} count */
  const model = (count) => new Uint16Array(count).fill(1024);
  /** @type {(odds: Uint16Array, at: number) => number} */
  const bit = (odds, at) => {
    const bound = (range >>> 11) * odds[at];
    const isOne = code >= bound;
    code -= isOne ? bound : 0;
    range = isOne ? range - bound : bound;
    odds[at] += isOne ? -(odds[at] >> 5) : (2048 - odds[at]) >> 5;
    normalise();
    return Number(isOne);
  };
  /** @type {(odds: Uint16Array, at: number, bits: number, isReversed?: boolean) => number} */
  const tree = (odds, at, bits, isReversed) => {
    let [node, reversed] = [1, 0];
    for (let n = 0; n < bits; n++) {
      node = node * 2 + bit(odds, at + node);
      reversed |= (node & 1) << n;
    }
    return isReversed ? reversed : node - (1 << bits);
  };
  /** Less the shortest, which is 2. @param {Uint16Array} odds */
  const lengthBy = (odds) =>
    !bit(odds, 0)
      ? tree(odds, 8, 3)
      : !bit(odds, 1)
        ? 8 + tree(odds, 16, 3)
        : 16 + tree(odds, 24, 8);

  const literals = model(0x300 << LITERAL_CONTEXT_BITS);
  const [isMatch, isRepeat, notFirst, isLong, notSecond, notThird] = Array.from({ length: 6 }, () =>
    model(STATES),
  );
  const [lengths, repeatLengths, slots, near, aligned] = Array.from({ length: 5 }, () =>
    model(280),
  );
  /** Less 1. @param {number} length */
  const distanceFor = (length) => {
    const slot = tree(slots, Math.min(length, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + tree(near, distance - slot, bits, true);
    for (let n = bits - 1; n >= 4; n--) {
      range >>>= 1;
      if (code >= range) [code, distance] = [code - range, distance + (1 << n)];
      normalise();
    }
    return distance + tree(aligned, 0, 4, true);
  };

  const bytes = new Uint8Array(size);
  const recent = [0, 0, 0, 0];
  for (let done = 0, state = 0; done < size;) {
    const isAfterMatch = state >= FIRST_STATE_AFTER_MATCH;
    if (!bit(isMatch, state)) {
      const at = 0x300 * ((bytes[done - 1] ?? 0) >> (8 - LITERAL_CONTEXT_BITS));
      const predicted = bytes[done - recent[0] - 1];
      let node = 1;
      for (let n = 7, agrees = isAfterMatch; n >= 0; n--) {
        const expected = (predicted >> n) & 1;
        node = node * 2 + bit(literals, at + node + (agrees ? 0x100 << expected : 0));
        agrees &&= (node & 1) === expected;
      }
      bytes[done++] = node;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length;
    if (bit(isRepeat, state)) {
      const which = !bit(notFirst, state)
        ? 0
        : !bit(notSecond, state)
          ? 1
          : 2 + bit(notThird, state);
      recent.unshift(...recent.splice(which, 1));
      length = which || bit(isLong, state) ? lengthBy(repeatLengths) + 2 : 1;
      state = isAfterMatch ? 11 : length > 1 ? 8 : 9;
    } else {
      length = lengthBy(lengths) + 2;
      recent.unshift(distanceFor(length - 2));
      recent.pop();
      state = isAfterMatch ? 10 : 7;
    }
    for (; length--; done++) bytes[done] = bytes[done - recent[0] - 1];
  }
  return bytes;
}
