// How much of a job a fault touched.

import { known } from "../lists.js";
import { shortName } from "../logs/job.js";
import { isNobody, originKey } from "../logs/prefix.js";

/** The different origins of the processes that printed these sightings. */
export function originsOf(sightings, job) {
  const processes = new Set(sightings.flatMap(({ repeats }) => [...repeats.processes]));
  const origins = Array.from(processes, (process) => job.originOf(process));
  return [...new Map(origins.map((origin) => [originKey(origin), origin])).values()];
}

export const ranksOf = (origins) => known(origins.map((origin) => origin.rank));

export function reachOf(origins, job) {
  const ranks = ranksOf(origins).size;
  const hosts = known(origins.map(({ host }) => host && shortName(host)));
  const areRanksKnown = origins.every((origin) => origin.rank !== null || isNobody(origin));
  const areHostsKnown = origins.every((origin) => origin.host || origin.rank === null);
  if (job.ranks > 1 && ranks >= job.ranks) return "all";
  if (job.ranks > 1 && ranks === 1 && areRanksKnown) return "one rank";
  if (job.hosts.size > 1 && hosts.size === 1 && areHostsKnown) return "one host";
  if (job.hosts.size > 1 && !ranks && [...job.hosts].every((host) => hosts.has(host))) return "all";
  return ranks > 1 || hosts.size > 1 ? "some" : null;
}
