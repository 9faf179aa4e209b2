// The engine's native interface in a browser: finds many fixed texts in one pass, with an Aho-Corasick automaton.
// kbfind/matching/native/ says what it is given and what it returns.

const lower = (byte) => (byte >= 65 && byte <= 90 ? byte + 32 : byte);

/** Gives a function of Python's bytes and the most matches that are wanted. */
export function compileLiterals(packed, idBits) {
  const finder = new Finder(JSON.parse(packed));
  return (text, most) => {
    const buffer = text.getBuffer();
    try {
      const found = finder.find(buffer.data, most, 2 ** idBits);
      return found.length ? BigUint64Array.from(found, BigInt) : undefined;
    } finally {
      buffer.release();
    }
  };
}

class Finder {
  #texts;
  #anyCase;
  #once;
  #columns = new Uint8Array(256); // a byte's column in `moves`; both cases of a letter share one
  #moves; // a row for each state, which is named by where its row starts; negated if a literal ends there
  #ends = new Map();

  constructor(literals) {
    this.#texts = literals.map(([text]) => atob(text));
    this.#anyCase = literals.map(([, anyCase]) => anyCase);
    this.#once = literals.map(([, , once]) => once);
    const all = this.#texts.join("");
    let width = 1;
    for (let at = 0; at < all.length; at++) this.#columns[lower(all.charCodeAt(at))] ||= width++;
    this.#columns.copyWithin(65, 97, 123);
    this.#moves = new Int32Array((all.length + 1) * width);
    this.#plant(width);
    this.#link(width);
  }

  #plant(width) {
    let rows = 0;
    this.#texts.forEach((text, id) => {
      let state = 0;
      for (let at = 0; at < text.length; at++) {
        state = this.#moves[state + this.#columns[text.charCodeAt(at)]] ||= rows += width;
      }
      this.#ends.set(state, [...(this.#ends.get(state) ?? []), id]);
    });
  }

  /** Where the tree has no branch, a state moves as its longest suffix does. */
  #link(width) {
    const [moves, ends] = [this.#moves, this.#ends];
    const queue = [0, 0]; // states, each with its suffix
    for (let next = 0; next < queue.length; next += 2) {
      const state = queue[next];
      const suffix = queue[next + 1];
      for (let column = 0; column < width; column++) {
        const child = moves[state + column];
        const inherited = state && moves[suffix + column];
        if (child) {
          if (inherited < 0) ends.set(child, [...(ends.get(child) ?? []), ...ends.get(-inherited)]);
          queue.push(child, Math.abs(inherited));
        }
        moves[state + column] = !child ? inherited : ends.has(child) ? -child : child;
      }
    }
  }

  find(bytes, most, idLimit) {
    const [moves, columns] = [this.#moves, this.#columns];
    const found = [];
    const spent = new Set();
    for (let at = 0, state = 0; at < bytes.length; at++) {
      state = moves[state + columns[bytes[at]]];
      if (state >= 0) continue;
      state = -state;
      for (const id of this.#ends.get(state)) {
        if (spent.has(id) || !(this.#anyCase[id] || endsAt(bytes, at + 1, this.#texts[id]))) continue;
        if (this.#once[id]) spent.add(id);
        if (found.push((at + 1) * idLimit + id) >= most) return found;
      }
    }
    return found;
  }
}

function endsAt(bytes, end, text) {
  for (let at = 0; at < text.length; at++) if (bytes[end - text.length + at] !== text.charCodeAt(at)) return false;
  return true;
}
