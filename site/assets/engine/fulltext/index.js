// Answer plain words with BM25F, from the lists that kbfind.site.compiled.search makes.

import { plain } from "../cases/spelling.js";
import { isWithinEdits } from "../distance.js";
import { entry, largest, sorted, sum } from "../lists.js";
import { rules } from "../rules.js";
import { hasDigit, head, isDigits, length } from "../text.js";
import { termsIn } from "./analyzer.js";

const { FIELD_BOOSTS, WORD, MOST_TERMS, RERANKED, QUERY_LENGTH, LEAST_COVERAGE, UNKNOWN_AS_RARE_AS } =
  rules("fulltext.index");

/** Both ways of searching give the ids of cases, the best first. */
export class SearchIndex {
  #table;
  #fields;
  #spellings;

  constructor(table) {
    this.#table = table;
    this.#fields = new Map(table.fields.map((field) => [field.name, { ...field, postings: new Map(field.postings) }]));
    this.#spellings = table.spellings.split(" ");
  }

  search(text, limit) {
    return this.#best(text, [...FIELD_BOOSTS.keys()], 1).slice(0, limit);
  }

  similar(line, limit) {
    return this.#best(line, ["title", "messages"], 3).slice(0, limit);
  }

  #best(text, fields, fewestTerms) {
    const weights = this.#weights(plain(head(text, QUERY_LENGTH)));
    const whole = sum([...weights.values()]);
    const matches = new Map();
    for (const term of weights.keys()) {
      for (const field of fields) {
        for (const [number, score] of this.#scores(field, term)) {
          entry(matches, number, () => []).push({ term, score: score * FIELD_BOOSTS.get(field) });
        }
      }
    }
    const scored = [...matches].flatMap(([number, found]) => {
      const terms = sorted(new Set(found.map(({ term }) => term)));
      const coverage = sum(terms.map((term) => weights.get(term))) / whole;
      if (coverage < LEAST_COVERAGE || terms.length < fewestTerms) return [];
      return [{ number, score: sum(found.map(({ score }) => score * coverage)) }];
    });
    const best = sorted(scored, ({ number, score }) => [-score, number]).slice(0, RERANKED);
    const reranked = sorted(
      best,
      ({ number, score }) => -score * (1 + closestPhrase(this.#table.phrases[number], weights)),
    );
    return reranked.map(({ number }) => this.#table.ids[number]);
  }

  #scores(field, term) {
    const { ids, b, k1 } = this.#table;
    const { lengths, averageLength } = this.#fields.get(field);
    const counts = this.#counts(field, term);
    const rarity = Math.log(ids.length / (counts.size + 1)) + 1;
    return [...counts].map(([number, count]) => {
      return [number, rarity * ((count * (k1 + 1)) / (count + k1 * (1 - b + (b * lengths[number]) / averageLength)))];
    });
  }

  /** How often each case has the term. */
  #counts(field, term) {
    const counts = new Map();
    let number = 0;
    for (const step of this.#fields.get(field).postings.get(term) ?? []) {
      number += step;
      counts.set(number, (counts.get(number) ?? 0) + 1);
    }
    return counts;
  }

  #caseCount = (term) => largest([...this.#fields.keys()].map((field) => this.#counts(field, term).size));

  #weights(text) {
    const typed = termsIn(text).slice(0, MOST_TERMS);
    const corrected = termsIn(WORD.replace(text, (word) => this.#corrected(word.toLowerCase()))).slice(0, MOST_TERMS);
    const isAllTypos = typed.every((term) => length(term) > 4) && corrected.every(this.#caseCount);
    const weights = new Map();
    for (const term of isAllTypos || typed.some(this.#caseCount) ? corrected : typed) {
      const count = this.#caseCount(term);
      if (!count && (term.includes("_") || isDigits(term))) continue;
      const rarity = Math.log(1 + this.#table.ids.length / (count || UNKNOWN_AS_RARE_AS));
      weights.set(term, rarity * (term.includes(" ") ? 3 : typed.includes(term) ? 1 : 0.5));
    }
    return weights;
  }

  #corrected(word) {
    if (length(word) < 4 || hasDigit(word) || termsIn(word).every(this.#caseCount)) return word;
    const known = this.#spellings.filter((spelling) => spelling[0] === word[0]);
    for (let edits = 0; edits <= (length(word) < 8 ? 1 : 2); edits++) {
      const nearest = known.find((spelling) => isWithinEdits(word, spelling, edits));
      if (nearest) return nearest;
    }
    return word;
  }
}

function closestPhrase(phrases, weights) {
  const likeness = (phrase) => {
    const shared = phrase.filter((term) => weights.has(term)).length;
    return shared / (phrase.length + weights.size - shared);
  };
  return largest(phrases.map(likeness));
}
