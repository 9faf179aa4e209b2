// Line up a template's words with a damaged line's.

import { closingValue, isField } from "../cases/template.js";
import { isWithinEdits } from "../distance.js";
import { entry } from "../lists.js";
import { endOf } from "../regex.js";
import { rules } from "../rules.js";
import { count, isDigits, isLetters, lstrip, rstrip } from "../text.js";

const { WORD, LOOK_ALIKES, SMALL_WORDS, LETTERS_PER_FLAW } = rules("matching.alignment");
const { MOST_FLAWS, MOST_FIELD_WORDS, MOST_STEPS } = rules("matching.alignment");
const ALIKE = new Map([...LOOK_ALIKES].map((codes) => codes.map((code) => String.fromCharCode(code))));
const ALPHANUMERIC = /[\p{L}\p{N}]/u;
const knownSteps = new Map();

export function look(text) {
  let alike = "";
  for (const character of text) alike += ALIKE.get(character) ?? character;
  return alike.replaceAll("rn", "m");
}

export function wordsIn(line) {
  return WORD.all(line).map((found) => ({ text: found[0].toLowerCase(), start: found.index, end: endOf(found) }));
}

function stepsOf(template) {
  const stepsIn = (part) => (isField(part) ? part : WORD.all(part.toLowerCase()).map(([word]) => word));
  return entry(knownSteps, template, () => template.parts.flatMap(stepsIn));
}

export const wordsOf = (template) => stepsOf(template).filter((step) => !isField(step));

/** A whole fit if there is one, else the longest that the line's end cuts off: {fit, isCut, missing}. */
export function align(template, line, words, vocabulary) {
  return new Aligner(template, line, words, vocabulary).best();
}

class Aligner {
  effort = MOST_STEPS;
  #looks = new Map();

  constructor(template, line, words, vocabulary) {
    Object.assign(this, {
      template,
      line,
      words,
      vocabulary,
      steps: stepsOf(template),
      fixed: template.fixed.join(" "),
    });
    this.names = new Set(this.fixed.toLowerCase().match(/[a-z]+(?=[(_])|(?<=_)[a-z]+/g));
  }

  best() {
    const flaws = Math.min(MOST_FLAWS, Math.floor(wordsOf(this.template).join("").length / LETTERS_PER_FLAW));
    const first = this.steps.findIndex((step) => !isField(step));
    let cut = null;
    for (let start = 0; start < this.words.length && this.effort > 0; start++) {
      for (const reading of this.#readings(first, start)) {
        if (reading.cost > flaws) continue;
        for (const [placed, missing] of this.#walk(reading.nextStep, reading.nextWord, flaws - reading.cost, [
          reading,
        ])) {
          const alignment = this.#alignment(placed, missing);
          if (alignment && !alignment.isCut) return alignment;
          if (alignment && (!cut || missing.length < cut.missing.length)) cut = alignment;
        }
      }
    }
    return cut;
  }

  *#walk(step, word, flaws, placed) {
    if (--this.effort < 0 || flaws < 0) return;
    const { steps, words } = this;
    const rest = steps.slice(step).filter((part) => !isField(part));
    if (!rest.length || word === words.length) return yield [placed, rest];
    const wanted = steps[step];
    if (isField(wanted)) {
      const last = Math.min(word + (wanted.kind === "number" ? 1 : MOST_FIELD_WORDS), words.length - 1);
      for (let after = word; after <= last; after++) yield* this.#walk(step + 1, after, flaws, placed);
      return;
    }
    for (const reading of this.#readings(step, word)) {
      yield* this.#walk(reading.nextStep, reading.nextWord, flaws - reading.cost, [...placed, reading]);
    }
    if (SMALL_WORDS.has(wanted) && rest.length > 1) yield* this.#walk(step + 1, word, flaws - 1, placed);
    if (SMALL_WORDS.has(words[word].text) && word + 1 < words.length)
      yield* this.#walk(step, word + 1, flaws - 1, placed);
    if (word === words.length - 1 && wanted.startsWith(words[word].text)) yield [placed, rest];
  }

  /** The ways in which the next words stand for the next steps: where each ends, and its count of flaws. */
  #readings(step, word) {
    const [wanted, following] = [this.steps[step], this.steps[step + 1]];
    const [seen, next] = [this.words[word].text, this.words[word + 1]?.text];
    const readings = [];
    const add = (steps, words, cost) =>
      readings.push({ step, nextStep: step + steps, word, nextWord: word + words, cost });
    const areAlike = (a, b) => this.#look(a) === this.#look(b);
    if (seen === wanted || (areAlike(seen, wanted) && !(isDigits(seen) && isDigits(wanted)))) add(1, 1, 0);
    else if (this.#isMistyped(wanted, seen)) add(1, 1, 1);
    if (isDigits(wanted)) return readings;
    if (next && areAlike(seen + next, wanted)) add(1, 2, 0);
    if (following && !isField(following) && areAlike(wanted + following, seen)) add(2, 1, 0);
    return readings;
  }

  #look(text) {
    return entry(this.#looks, text, () => look(text));
  }

  #isMistyped(wanted, seen) {
    if (wanted.length < 4 || this.vocabulary.has(seen) || this.names.has(wanted) || !isLetters(wanted)) return false;
    return isWithinEdits(this.#look(wanted), this.#look(seen), wanted.length < 9 ? 1 : 2) && !isOpposite(wanted, seen);
  }

  #alignment(placed, missing) {
    const { steps, words, line } = this;
    const [start, end] = [words[placed[0].word].start, words[placed.at(-1).nextWord - 1].end];
    const fields = new Map();
    let isCut = missing.length > 0;
    for (const [index, before] of placed.entries()) {
      const after = placed[index + 1];
      const wanted = steps.slice(before.nextStep, after?.step).filter(isField);
      if (!wanted.length || (!after && missing.length)) continue;
      const text = line.slice(words[before.nextWord - 1].end, after && words[after.word].start);
      if (!after && !WORD.search(text)) {
        isCut = true;
      } else if (wanted.length === 1) {
        const value = this.#value(wanted[0], text, !after);
        if (wanted[0].kind === "number" ? !/^-?\d+$/.test(value) : !value) return null;
        fields.set(wanted[0].name, value);
      } else if ((text.match(/\d+/g) ?? []).length < wanted.filter((field) => field.kind === "number").length) {
        return null;
      }
    }
    const isInsideAName = line[end] === "_" && !isField(this.template.parts.at(-1));
    return isInsideAName || !this.#keepsSigns(start, end, isCut)
      ? null
      : { fit: { start, end, fields }, isCut, missing };
  }

  #value(field, between, isLast) {
    const { parts } = this.template;
    const index = parts.indexOf(field);
    const text = lstrip(between, ` ${parts[index - 1].split(ALPHANUMERIC).at(-1)}`);
    return rstrip(isLast ? closingValue(field, text) : text, ` ${(parts[index + 1] ?? "").split(ALPHANUMERIC)[0]}`);
  }

  #keepsSigns(start, end, isCut) {
    const text = this.line.slice(Math.max(0, start - 1), end);
    const underscoresLost = count(isCut ? this.fixed.slice(0, text.length) : this.fixed, "_") - count(text, "_");
    const negatives = this.fixed.match(/(?<![\p{L}\p{N}_])-\d+/gu) ?? [];
    return underscoresLost <= 1 && negatives.every((number) => text.includes(number));
  }
}

const isOpposite = (a, b) => ["un", "in", "im", "de", "a"].some((prefix) => prefix + a === b || prefix + b === a);
