// What launchers print when a job ends, and when they start it again.

import { rules } from "../rules.js";
import { originKey } from "./prefix.js";

const { EVENTS, EVENT, DEATH, AGENT, MOST_AGENTS } = rules("logs.attempts");

export const isDeath = (line) => line.isUncaught || DEATH.search(line.text) !== null;

/** The name of a member of kbfind.logs.attempts.Event, if the line shows one. */
export const launcherEvent = (line) => EVENTS.get(EVENT.search(line.text)?.[0]);

export class Agents {
  #reported = new Set();

  isNextAttempt(failure) {
    const pid = AGENT.search(failure.text);
    if (!pid) return false;
    const agent = originKey(failure.origin) + pid[1];
    const isAgain = this.#reported.has(agent);
    if (isAgain || this.#reported.size > MOST_AGENTS) this.#reported.clear();
    this.#reported.add(agent);
    return isAgain;
  }
}
