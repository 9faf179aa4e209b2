// The first tier: one pass over a line for the fixed text of all messages, then the templates that it points to.

import { squeezed } from "../cases/spelling.js";
import { hasDigit } from "../text.js";

export class ExactMatcher {
  #finder;
  #anchored;

  constructor(finder, anchored) {
    [this.#finder, this.#anchored] = [finder, anchored];
  }

  /** The messages in a line. The templates of the `log` conditions in it are added to `seen`. */
  match(line, seen) {
    const { patterns, conditions } = this.#candidates(line);
    for (const template of seen ? conditions : [])
      if (!seen.has(template) && template.find(line.plain)) seen.add(template);
    return patterns.flatMap((pattern) => {
      const fit = pattern.template.find(line.plain, ({ fields }) => pattern.allowsLine(line, fields));
      return fit ? [{ pattern, fit, exact: true }] : [];
    });
  }

  mayMatchWithOtherNumbers(line) {
    const { patterns, conditions } = this.#candidates(line);
    const messages = patterns.map((pattern) => pattern.template);
    const hasNumbers = [...messages, ...conditions].some((template) => template.fixed.some(hasDigit));
    return hasNumbers || messages.some((template) => template.find(line.plain));
  }

  #candidates(line) {
    const entries = this.#finder.idsIn(squeezed(line.plain)).map((anchor) => this.#anchored[anchor]);
    return {
      patterns: [...new Set(entries.flatMap((one) => one.patterns))],
      conditions: entries.flatMap((one) => one.conditions),
    };
  }
}
