// Answers the theme's search box. A case whose message stands in the text comes first; lunr ranks the rest.
// Terms are handed to lunr one by one, so no text is ever read as query syntax.
"use strict";

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3]; // the theme's protocol
const GAP = "…";
const BOOSTS = { title: 3, asked: 3, messages: 2, summary: 1.5, names: 1.5, cause: 1 };
const MOST_CHARACTERS = 5000;
const MOST_TERMS = 60;
const MOST_RESULTS = 30;
const SHORTEST_PART = 12;

let manual = [];
let loading;
let latest;

self.onmessage = async ({ data: { type, data } }) => {
  if (type === SETUP) {
    manual = data.docs;
    self.postMessage({ type: READY });
  } else if (type === QUERY) {
    latest = data;
    const items = await answer(data.slice(0, MOST_CHARACTERS));
    if (latest === data) self.postMessage({ type: RESULT, data: { items } });
  }
};

async function answer(text) {
  if (!text.trim()) return [];
  try {
    // Only now, so that a page on which nobody searches does not pay for the index.
    const library = await (loading ??= load());
    // The theme wants each result's page with it, and Enter opens the highest score.
    return search(library, text).map((group, place) => group.map((item) => ({ ...item, score: -place, terms: {} })));
  } catch {
    loading = undefined;
    const advice = "Check the connection and type again, or browse the cases.";
    return [[{ location: "browse/", title: "The search index did not load", text: advice, score: 0, terms: {} }]];
  }
}

async function load() {
  const response = fetch("cases.json");
  importScripts("lunr.js");
  const cases = await (await response).json();
  const index = lunr(function () {
    this.pipeline.reset();
    this.searchPipeline.reset();
    this.tokenizer = (text) => termsIn([text ?? ""].flat().join("\n"));
    for (const [name, boost] of Object.entries(BOOSTS)) this.field(name, { boost });
    cases.forEach((entry, id) => {
      const messages = [...new Set(entry.messages.map(([text]) => text))];
      this.add({ ...entry, id, messages, summary: `${entry.summary} ${entry.id}` });
    });
    manual.forEach(({ title, text }, number) => {
      this.add({ id: cases.length + number, title, cause: text.replace(/<[^>]*>|&\w+;/g, " ") });
    });
  });
  const runsOf = (text) => squeezed(text).split(GAP);
  const messages = cases.map((entry) =>
    entry.messages.map(([text, ...company]) => ({
      text,
      runs: runsOf(text),
      company: company.map((texts) => texts.map(runsOf)),
    })),
  );
  return { cases, index, messages };
}

function search({ cases, index, messages }, text) {
  const terms = [...new Set(termsIn(text))].slice(0, MOST_TERMS);
  const scores = wordScores(index, terms, text.toLowerCase().match(/[a-z]\w{2,}$/)?.[0]);
  const line = squeezed(text);
  const fits = new Map(messages.map((some, number) => [number, bestFit(line, some)]).filter(([, fit]) => fit));
  const isNamed = (number) => Number(squeezed(manual[number - cases.length]?.title ?? "") === line);
  const length = (number) => fits.get(number)?.length ?? 0;
  const score = (number) => scores.get(number) ?? 0;
  const result = (number) =>
    cases[number] ? caseResult(cases[number], fits.get(number), terms) : manualResult(number - cases.length);
  return [...new Set([...fits.keys(), ...scores.keys()])]
    .sort((a, b) => isNamed(b) - isNamed(a) || length(b) - length(a) || score(b) - score(a))
    .slice(0, MOST_RESULTS)
    .map(result);
}

// lunr's score favours one word in a short field, so it is scaled by how much of the text a page covers.
function wordScores(index, terms, lastWord) {
  if (!terms.length) return new Map();
  const hits = index.query((query) => {
    query.term(terms);
    const isUnfinished = lastWord && !index.invertedIndex[termsIn(lastWord)[0]];
    if (isUnfinished) query.term(lastWord, { wildcard: lunr.Query.wildcard.TRAILING });
  });
  const pages = Object.keys(index.fieldVectors).length / index.fields.length;
  const termsOf = (hit) => Object.keys(hit.matchData.metadata);
  const counts = new Map();
  for (const term of hits.flatMap(termsOf)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const weight = (term) => Math.log(1 + pages / counts.get(term)) * (/[_ ]/.test(term) ? 3 : 1);
  const covered = (hit) => termsOf(hit).reduce((sum, term) => sum + weight(term), 0);
  return new Map(hits.map((hit) => [Number(hit.ref), hit.score * covered(hit) ** 2]));
}

const stems = new Map();

// A name such as NCCL_IB_GID_INDEX or a code such as "Xid 79" is one term, besides its parts.
function termsIn(text) {
  const lower = text.toLowerCase();
  const codes = [...lower.matchAll(/(s?xid|signal|code|status)(?: \([^)]*\))?[ :=]*(-?\d+)/g)];
  const words = lower.match(/[\p{L}\p{N}]+/gu) ?? [];
  return [
    ...codes.map(([, name, number]) => `${name} ${number}`),
    ...(lower.match(/\b[a-z0-9]+(?:_[a-z0-9]+)+/g) ?? []),
    ...words.filter(lunr.stopWordFilter).map(stem),
  ];
}

function stem(word) {
  if (!stems.has(word)) stems.set(word, lunr.stemmer(new lunr.Token(word)).toString());
  return stems.get(word);
}

// Numbers are fenced, so that "Xid 13" is not found in "Xid 137".
function squeezed(text) {
  return text.toLowerCase().replace(/\d+/g, "\t$&\t").replace(/[^\S\t]+|\t(?!\d)(?<!\d\t)/g, "");
}

// The message that shares most with the line: all of its fixed text, or all of a line that was cut short.
function bestFit(line, spellings) {
  let best;
  for (const { text, runs, company } of spellings) {
    let length = lengthIn(line, runs);
    if (length) {
      // A message that needs other words, and lacks them, yields to one that needs none.
      const found = company.map((texts) => Math.max(0, ...texts.map((other) => lengthIn(line, other))));
      length = found.includes(0) ? length / 2 : found.reduce((sum, more) => sum + more, length);
    } else if (line.length >= SHORTEST_PART && runs.some((run) => run.includes(line))) {
      length = line.length - 1;
    }
    if (length > (best?.length ?? 0)) best = { text, length };
  }
  return best;
}

function lengthIn(line, runs) {
  let position = 0;
  for (const run of runs) {
    const start = line.indexOf(run, position);
    if (start < 0) return 0;
    position = start + run.length;
  }
  return runs.join("").length;
}

function caseResult(entry, fit, terms) {
  const shared = (message) => termsIn(message).filter((term) => terms.includes(term)).length;
  const message = fit?.text ?? entry.messages.map(([text]) => text).sort((a, b) => shared(b) - shared(a))[0];
  const role = entry.role === "cause" ? "" : ` <span class="kb-role kb-role--${entry.role}">${entry.role}</span>`;
  const text = (message ? `<samp>${escaped(message)}</samp>` : "") + escaped(entry.summary);
  return [{ location: `cases/${entry.id}/`, title: escaped(entry.title) + role, text }];
}

// The theme has escaped the manual's text already.
function manualResult(number) {
  const { location, title, text } = manual[number];
  const page = manual.find((other) => other.location === location.split("#")[0]) ?? manual[number];
  const teaser = text.replace(/<[^>]*>/g, " ").replace(/^([^]{200}\S*)[^]+/, `$1 ${GAP}`);
  const found = { location, title, text: teaser };
  return page.location === location ? [found] : [{ ...page, text: "" }, found];
}

function escaped(text) {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
