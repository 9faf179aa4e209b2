// Find many fixed texts in bytes in one pass, with an Aho-Corasick automaton.

import { entry } from "../lists.js";

const lower = (byte) => (byte >= 65 && byte <= 90 ? byte + 32 : byte);

/** A literal's id is its place in `texts`. */
export class Finder {
  #texts;
  #anyCase;
  #once;
  #columns = new Uint8Array(256); // a byte's column in `moves`; both cases of a letter share one
  #moves; // a row for each state, which is named by where its row starts; negated if a literal ends there
  #ends = new Map();

  constructor({ texts, anyCase = [], once = [] }) {
    [this.#texts, this.#anyCase, this.#once] = [texts, anyCase, new Set(once)];
    const all = texts.join("");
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
      entry(this.#ends, state, () => []).push(id);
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
          if (inherited < 0)
            ends.set(
              child,
              [...(ends.get(child) ?? []), ...ends.get(-inherited)].sort((a, b) => a - b),
            );
          queue.push(child, Math.abs(inherited));
        }
        moves[state + column] = !child ? inherited : ends.has(child) ? -child : child;
      }
    }
  }

  /** Each match's end and id, in that order. The scan stops at `most`. */
  find(bytes, most) {
    const [moves, columns] = [this.#moves, this.#columns];
    const found = [];
    const spent = new Set();
    for (let at = 0, state = 0; at < bytes.length; at++) {
      state = moves[state + columns[bytes.charCodeAt(at)]];
      if (state >= 0) continue;
      state = -state;
      for (const id of this.#ends.get(state)) {
        if (spent.has(id) || !(this.#anyCase[id] || bytes.endsWith(this.#texts[id], at + 1))) continue;
        if (this.#once.has(id)) spent.add(id);
        if (found.push({ end: at + 1, id }) >= most) return found;
      }
    }
    return found;
  }

  idsIn(bytes) {
    return [...new Set(this.find(bytes, bytes.length + 1000).map(({ id }) => id))].sort((a, b) => a - b);
  }
}
