// A job's processes: their ranks and hosts, from everything that its log and the log's name show.

import { known, sorted, upTo } from "../lists.js";
import { rules } from "../rules.js";
import { head, singleSpaced } from "../text.js";
import { NOBODY, originKey } from "./prefix.js";

const { MOST_PROCESSES, COMMUNICATOR, GLOO_PEERS, LAUNCHER, SUMMARY } = rules("logs.job");
const { NAMED_PID, NAMED_BY_MPIRUN, NAMED_BY_SRUN, RANK_PREFIX } = rules("logs.job");
const { RANK, HOST, ENDINGS } = rules("logs.paths");

export const shortName = (host) => (/^\p{L}/u.test(host) ? host.split(".", 1)[0] : host);

/** A key that was given two values names nobody. Keys and values are compared by content. */
class Unique {
  #entries = new Map();

  add(key, value) {
    const name = JSON.stringify(key);
    const earlier = this.#entries.get(name);
    if (earlier && JSON.stringify(earlier[1]) !== JSON.stringify(value)) earlier[1] = null;
    else if (!earlier && this.#entries.size < MOST_PROCESSES) this.#entries.set(name, [key, value]);
  }

  get(key) {
    return this.#entries.get(JSON.stringify(key))?.[1] ?? null;
  }

  get items() {
    return [...this.#entries.values()].filter(([, value]) => value !== null);
  }
}

/** Observes every line first. `settled` then gives the answers. */
export class Census {
  processes = new Map();
  origins = new Map();
  worldSize = 0;
  hasWorkers = false;
  byPid = new Unique();
  inCommunicator = new Unique();
  #summary = NOBODY;

  observe(line) {
    const { origin, plain } = line;
    this.#remember(origin);
    this.hasWorkers ||= Boolean(origin.worker || origin.localRank !== null || LAUNCHER.search(plain));
    let found;
    if (plain.includes("Init COMPLETE") && (found = COMMUNICATOR.search(head(plain, 1000)))) {
      this.worldSize = Math.max(this.worldSize, Number(found[2]));
      if (found[1] && origin.host && origin.worker) {
        this.inCommunicator.add([Number(found[1]), Number(found[2])], [origin.host, origin.worker]);
      }
    } else if (plain.includes("peer ranks") && (found = GLOO_PEERS.search(plain))) {
      this.worldSize = Math.max(this.worldSize, Number(found[1]) + 1);
    } else if (plain.includes(" : ")) {
      this.#readSummary(line);
    }
  }

  countRanks(sample) {
    const ranks = new Set(RANK_PREFIX.all(sample).map((found) => Number(found[1])));
    for (const rank of sorted(ranks)) this.#remember({ ...NOBODY, rank });
  }

  /** The process that a line is about: for a launcher's report of a dead worker, that one. */
  process({ origin, plain }) {
    const pid = NAMED_PID.search(plain)?.[1] ?? null;
    let named;
    if ((named = NAMED_BY_MPIRUN.search(plain))) origin = { ...NOBODY, host: named[2], rank: Number(named[1]) };
    else if ((named = NAMED_BY_SRUN.search(plain))) origin = { ...NOBODY, host: named[1], task: named[2] };
    const key = originKey(origin) + pid;
    if (!this.processes.has(key) && this.processes.size < MOST_PROCESSES) this.processes.set(key, { origin, pid });
    return this.processes.get(key) ?? null;
  }

  settled(fileName) {
    return new Job(this, fileName);
  }

  #remember(origin) {
    if (this.origins.size < MOST_PROCESSES) this.origins.set(originKey(origin), origin);
  }

  #readSummary(line) {
    const found = SUMMARY.match(singleSpaced(head(line.body, 200)));
    if (!found) return;
    const { host, rank } = this.#summary;
    if (found[1]) {
      this.#summary = { ...NOBODY, host: found[1] };
    } else if (found[2]) {
      this.#summary = { ...NOBODY, host, rank: Number(found[2]) };
    } else if (rank !== null) {
      this.byPid.add(found[4], this.#summary);
      this.#remember({ ...NOBODY, host: line.origin.host || host, rank });
      this.#summary = NOBODY;
    }
  }
}

class Job {
  #byPid;
  #fileHost;
  #fileRank;
  #ranksByPid = new Unique();
  #hostsByRank = new Unique();

  constructor({ origins: byKey, worldSize, hasWorkers, byPid, inCommunicator }, fileName) {
    const origins = [...byKey.values()];
    const printedRanks = [...known(origins.map((origin) => origin.rank))];
    const name = ENDINGS.replace(fileName, "");
    const namedRank = Number(RANK.fullmatch(name)?.[1] ?? -1);
    this.#byPid = byPid;
    this.#fileHost = HOST.fullmatch(name) ? name : null;
    this.#fileRank = namedRank >= 0 && printedRanks.every((rank) => rank === namedRank) ? namedRank : null;

    for (const { host, worker, rank } of origins) {
      if (host && worker && rank !== null) this.#ranksByPid.add([host, worker], rank);
    }
    if (worldSize > 1 && printedRanks.every((rank) => rank < worldSize)) {
      for (const [[rank, size], process] of inCommunicator.items)
        if (size === worldSize) this.#ranksByPid.add(process, rank);
    }
    for (const origin of origins) {
      const rank = this.#rank(origin);
      if (origin.host && rank !== null) this.#hostsByRank.add(rank, shortName(origin.host));
    }

    const complete = origins.map((origin) => this.#complete(origin));
    this.knownRanks = known([...complete.map((origin) => origin.rank), ...upTo(Math.min(worldSize, MOST_PROCESSES))]);
    this.ranks = Math.max(this.knownRanks.size, worldSize);
    this.hosts = known(complete.map(({ host }) => host && shortName(host)));
    this.kinds = new Set();
    if (hasWorkers || this.ranks || known(origins.map(({ task }) => task)).size > 1) this.kinds.add("distributed");
    if (this.hosts.size > 1) this.kinds.add("multi-node");
  }

  originOf(process) {
    return (process.settled ??= (process.pid && this.#byPid.get(process.pid)) || this.#complete(process.origin));
  }

  hostOf(rank) {
    return this.#hostsByRank.get(rank);
  }

  #complete(origin) {
    const rank = this.#rank(origin);
    return { ...origin, rank, host: origin.host || this.hostOf(rank) || this.#fileHost };
  }

  #rank({ rank, host, worker }) {
    return rank ?? this.#ranksByPid.get([host, worker]) ?? this.#fileRank;
  }
}
