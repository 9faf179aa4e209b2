// Answers the theme's search box. A case whose message stands in the text comes first; lunr ranks the rest.
// Terms are handed to lunr one by one, so no text is ever read as query syntax.
"use strict";

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3]; // the theme's protocol
const GAP = "…";
const BOOSTS = { title: 3, asked: 3, messages: 2, summary: 1.5, names: 1.5, cause: 1 };
const MOST_CHARACTERS = 5000;
const MOST_TERMS = 60;
const MOST_RESULTS = 30;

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
    cases.forEach((entry, id) => this.add({ ...entry, id, summary: `${entry.summary} ${entry.id}` }));
    manual.forEach(({ title, text }, number) => {
      this.add({ id: cases.length + number, title, cause: text.replace(/<[^>]*>|&\w+;/g, " ") });
    });
  });
  const messages = cases.map((entry) => entry.messages.map((text) => ({ text, runs: squeezed(text).split(GAP) })));
  return { cases, index, messages };
}

function search({ cases, index, messages }, text) {
  const terms = [...new Set(termsIn(text))].slice(0, MOST_TERMS);
  const unfinished = text.toLowerCase().match(/[a-z]\w{2,}$/)?.[0];
  const hits = index.query((query) => {
    for (const term of terms) query.term(term, { boost: /[_ ]/.test(term) ? 5 : 1 });
    if (unfinished && !index.invertedIndex[termsIn(unfinished)[0]]) {
      query.term(unfinished, { wildcard: lunr.Query.wildcard.TRAILING });
    }
  });
  const scores = new Map(terms.length ? hits.map(({ ref, score }) => [Number(ref), score]) : []);
  const line = squeezed(text);
  const fitting = messages.map((spellings) => longestIn(line, spellings));
  const numbers = new Set([...scores.keys(), ...fitting.flatMap((fit, number) => (fit ? [number] : []))]);
  const isTelling = (number) => Number(Boolean(fitting[number]) && cases[number].role !== "consequence");
  const order = (a, b) =>
    (fitting[b]?.length ?? 0) - (fitting[a]?.length ?? 0) ||
    isTelling(b) - isTelling(a) ||
    (scores.get(b) ?? 0) - (scores.get(a) ?? 0);
  return [...numbers]
    .sort(order)
    .slice(0, MOST_RESULTS)
    .map((number) => (cases[number] ? caseResult(cases[number], fitting[number], terms) : manualResult(number - cases.length)));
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

function longestIn(line, spellings) {
  let best;
  for (const { text, runs } of spellings) {
    let position = 0;
    const fits = runs.every((run) => {
      const start = line.indexOf(run, position);
      position = start + run.length;
      return start >= 0;
    });
    const length = fits ? runs.join("").length : 0;
    if (length > (best?.length ?? 0)) best = { text, length };
  }
  return best;
}

function caseResult(entry, fit, terms) {
  const shared = (message) => termsIn(message).filter((term) => terms.includes(term)).length;
  const message = fit?.text ?? [...entry.messages].sort((a, b) => shared(b) - shared(a))[0];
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
