// A regular expression with the methods of Python's.

export class Regex {
  #anywhere;
  #here;
  #whole;

  constructor(source, flags) {
    this.source = source;
    this.flags = flags;
  }

  search(text, start = 0, end = text.length) {
    this.#anywhere ??= new RegExp(this.source, `${this.flags}g`);
    this.#anywhere.lastIndex = start;
    return this.#anywhere.exec(end < text.length ? text.slice(0, end) : text);
  }

  match(text, start = 0) {
    this.#here ??= new RegExp(this.source, `${this.flags}y`);
    this.#here.lastIndex = start;
    return this.#here.exec(text);
  }

  fullmatch(text) {
    this.#whole ??= new RegExp(`^(?:${this.source})$`, this.flags);
    return this.#whole.exec(text);
  }

  all(text, start = 0, most = Infinity) {
    const matches = [];
    for (let found; matches.length < most && (found = this.search(text, start));) {
      matches.push(found);
      start = Math.max(endOf(found), found.index + 1);
    }
    return matches;
  }

  replace(text, replacement) {
    this.#anywhere ??= new RegExp(this.source, `${this.flags}g`);
    return text.replace(this.#anywhere, replacement);
  }
}

export const endOf = (found) => found.index + found[0].length;
