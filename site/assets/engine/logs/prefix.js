// Who printed a line, from the prefixes that launchers and libraries put before it.

import { endOf } from "../regex.js";
import { rules } from "../rules.js";
import { placeAfter } from "../text.js";

const { PREFIX, FIELDS, NCCL, NCCL_HOST, MOST_PREFIXES, PREFIX_WINDOW } = rules("logs.prefix");

export const NOBODY = Object.freeze({ host: null, rank: null, worker: null, task: null, localRank: null });
export const originKey = ({ host, rank, worker, task, localRank }) =>
  JSON.stringify([host, rank, worker, task, localRank]);
export const isNobody = (origin) => Object.values(origin).every((value) => value === null);

const reversed = (text) => [...text].reverse().join("");
const numberOf = (digits) => (digits === undefined ? null : Number(digits));

/** The line's origin, and the rest of it with its indentation. */
export function splitPrefix(text) {
  const found = new Map();
  let position = 0;
  for (let seen = 0, prefix; seen < MOST_PREFIXES && (prefix = PREFIX.match(text, position)); seen++) {
    for (const [group, field] of FIELDS) if (prefix.groups[group] !== undefined) found.set(field, prefix.groups[group]);
    position = endOf(prefix);
  }
  const nccl = NCCL.search(text, position, placeAfter(text, PREFIX_WINDOW, position));
  const host = nccl && NCCL_HOST.match(reversed(text.slice(position, nccl.index)));
  if (host) found.set("host", reversed(host[0])).set("worker", nccl[1]);
  const body = text.slice(position);
  if (!found.size) return { origin: NOBODY, body };
  const origin = {
    host: found.get("host") ?? null,
    rank: numberOf(found.get("rank")),
    worker: found.get("worker") ?? null,
    task: found.get("task") ?? null,
    localRank: numberOf(found.get("local")),
  };
  return { origin, body };
}

export const hasPrefix = (text) => splitPrefix(text).body !== text;
