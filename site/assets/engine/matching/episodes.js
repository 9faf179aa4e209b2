// Split a file's trouble into episodes, and tell those that the job outlived from the one that ended it.

import { compare } from "../lists.js";
import { Agents, isDeath } from "../logs/attempts.js";
import { isClearlyLater } from "../logs/clock.js";
import { NO_TIME } from "../logs/line.js";
import { rules } from "../rules.js";
import { Kept } from "./tally.js";

const { FEW_STEPS, ENOUGH_STEPS, OUTPUT_BUFFER, MOST_OPEN, SKEW } = rules("matching.episodes");

export const Fate = Object.freeze({
  FINAL: "final",
  FOLLOWED: "followed",
  RAN_ON: "ran on",
  RETRIED: "retried",
  RESTARTED: "restarted",
});

/** Trouble with no step in between, and what has come after it. */
class Episode {
  kept = new Kept();
  isDeadly = false;
  awaitsRestart = false;
  isRetried = false;
  rank = null;
  stamp = null;
  #before;
  #steps = 0;
  #ownSteps = 0;
  #span = 0;
  #new = new Set();
  #ranks = new Set();
  #isOutlasted = false;

  constructor(before) {
    this.#before = before;
  }

  addSteps(samples, ownSteps, clock) {
    const reached = this.#before?.position;
    for (const { position, rank, stamp } of samples) {
      const isNew = position && (!reached || compare(position, reached) > 0);
      if (isNew && this.#new.size < ENOUGH_STEPS) this.#new.add(String(position));
      if (rank !== null && this.#ranks.size < 2) this.#ranks.add(rank);
      if (stamp && this.stamp !== null && isClearlyLater(clock.time(stamp), this.stamp)) this.#isOutlasted = true;
    }
    this.#steps += samples.length;
    this.#span += samples[0].start - samples.at(-1).start;
    if (this.rank !== null && this.#ranks.size) this.#ownSteps += ownSteps(this.rank, ENOUGH_STEPS);
  }

  get fate() {
    if (this.#steps < FEW_STEPS) return this.isRetried ? Fate.RETRIED : Fate.FINAL;
    if (this.isRetried || this.awaitsRestart) return Fate.RESTARTED;
    if (this.#hasRunOn()) return Fate.RAN_ON;
    const isLeftBehind = this.rank !== null && this.#ranks.size && !this.#ownSteps;
    return this.isDeadly && isLeftBehind ? Fate.FINAL : Fate.FOLLOWED;
  }

  #hasRunOn() {
    if (this.rank !== null && this.#ranks.size > 1 && !this.#ownSteps) return false;
    if (this.#isOutlasted) return true;
    if (this.isDeadly && !this.#before) return false;
    const hasNewSteps = this.#new.size >= ENOUGH_STEPS && (this.#span > OUTPUT_BUFFER || !this.isDeadly);
    return hasNewSteps || this.#ownSteps >= ENOUGH_STEPS;
  }
}

/** Hands each episode's lines to `settle` once its fate is known. */
export class Episodes {
  #gaps;
  #clock;
  #settle;
  #agents = new Agents();
  #deathTime = NO_TIME;
  #open = [];
  #current = null;
  #unseen = [];
  #lastStep = null;

  constructor(gaps, clock, settle) {
    [this.#gaps, this.#clock, this.#settle] = [gaps, clock, settle];
  }

  passOver(data, start, end) {
    if (start >= end) return;
    if (!this.#open.length) {
      this.#unseen = [[data, start, end], ...this.#unseen.slice(0, 1)];
      return;
    }
    const samples = this.#gaps.steps(data, start, end);
    if (!samples.length) return;
    [this.#lastStep, this.#current] = [samples[0], null];
    const ownSteps = (rank, most) => this.#gaps.stepsOfRank(data, start, end, rank, most);
    for (const episode of this.#open) episode.addSteps(samples, ownSteps, this.#clock);
    this.#handOver([Fate.RAN_ON, Fate.RESTARTED]);
  }

  /** Returns where to keep the line. */
  addTrouble(line) {
    if (!this.#current) {
      this.#current = new Episode(this.#findLastStep());
      if (this.#open.push(this.#current) > MOST_OPEN) {
        const oldest = this.#open.shift();
        oldest.kept.absorb(this.#open[0].kept);
        this.#open[0].kept = oldest.kept;
      }
    }
    const episode = this.#current;
    episode.rank ??= line.origin.rank;
    episode.stamp = line.isStamped ? line.time : null;
    if (isDeath(line)) {
      episode.isDeadly = true;
      if (line.isStamped) this.#deathTime = line.time;
    }
    return episode.kept;
  }

  followLauncher(event, line) {
    if (event === "GAVE_UP") {
      for (const episode of this.#open) episode.awaitsRestart = false;
    } else if (event === "WORKER_FAILED") {
      const isNextAttempt = this.#agents.isNextAttempt(line);
      for (const episode of this.#open) {
        episode.isRetried ||= isNextAttempt && episode.awaitsRestart;
        episode.awaitsRestart = true;
      }
      this.#current = null;
    } else if (event === "RESTART" || (line.isStamped && line.time > this.#deathTime + SKEW)) {
      for (const episode of this.#open) episode.isRetried = true;
      [this.#current, this.#deathTime] = [null, NO_TIME];
    }
  }

  finish() {
    this.#handOver(Object.values(Fate));
  }

  #findLastStep() {
    const found = this.#unseen.reduce((later, gap) => later ?? this.#gaps.lastStep(...gap), null);
    this.#unseen = [];
    return (this.#lastStep = found ?? this.#lastStep);
  }

  #handOver(fates) {
    for (const episode of this.#open) if (fates.includes(episode.fate)) this.#settle(episode.fate, episode.kept);
    this.#open = this.#open.filter((episode) => !fates.includes(episode.fate));
  }
}
