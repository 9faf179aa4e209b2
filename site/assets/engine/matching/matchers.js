// The matchers for the cases that kbfind.site.compiled.messages describes. Each is built when it is first needed.

import { Template } from "../cases/template.js";
import { ExactMatcher } from "./exact.js";
import { FuzzyMatcher } from "./fuzzy.js";
import { Gaps } from "./gaps.js";
import { Finder } from "./literals.js";
import { Pattern } from "./patterns.js";
import { Sieve } from "./sieve.js";

export class Matchers {
  #table;
  #patterns;
  #templatesOf;
  #sieve;
  #fuzzy;

  constructor(table) {
    const templates = table.templates.map((template) => new Template(template));
    const templatesOf = (numbers) => numbers.map((number) => templates[number]);
    const cases = table.cases.map(([id, role, messages, follows, lasting, versions]) => {
      return { id, role, messages: templatesOf(messages), follows, lasting, versions };
    });
    const patterns = table.patterns.map((pattern, number) => new Pattern(number, pattern, cases, templates));
    const anchored = table.anchored.map(([numbers, conditions]) => {
      return { patterns: numbers.map((number) => patterns[number]), conditions: templatesOf(conditions) };
    });
    [this.#table, this.#patterns, this.#templatesOf] = [table, patterns, templatesOf];
    this.exact = new ExactMatcher(new Finder(table.anchors), anchored);
    this.gaps = new Gaps(new Finder(table.steps));
  }

  get sieve() {
    return (this.#sieve ??= new Sieve(new Finder(this.#table.cues), this.#table.conditionCues.map(this.#templatesOf)));
  }

  get fuzzy() {
    return (this.#fuzzy ??= new FuzzyMatcher(this.#table.openings, this.#patterns));
  }
}
