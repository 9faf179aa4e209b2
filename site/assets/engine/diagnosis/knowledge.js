// The compiled cases. Each file is downloaded once, when it is first asked for.

import { Matchers } from "../matching/matchers.js";
import { SearchIndex } from "../fulltext/index.js";

export const knowledge = {
  matchers: download("messages.json", (table) => new Matchers(table)),
  advice: download("advice.json", (cases) => new Map(cases.map((advice) => [advice.id, advice]))),
  index: download("search.json", (table) => new SearchIndex(table)),
};

function download(name, build) {
  let result = null;
  async function attempt() {
    const response = await fetch(new URL(`../data/${name}`, import.meta.url));
    if (!response.ok) throw new Error(`${name}: status ${response.status}`);
    return build(await response.json());
  }
  function forget(error) {
    result = null;
    throw error;
  }
  return () => (result ??= attempt().catch(forget));
}
