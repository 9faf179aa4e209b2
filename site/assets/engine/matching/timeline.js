// Give the lines of a file their times.

import { stampIn } from "../logs/clock.js";
import { NO_TIME } from "../logs/line.js";
import { rules } from "../rules.js";
import { lastStamp } from "./gaps.js";

const { MOST_UNTIMED } = rules("matching.timeline");

export class Timeline {
  #clock;
  #now = NO_TIME;
  #form = "";
  #untimed = [];
  #behind = null;

  constructor(clock) {
    this.#clock = clock;
  }

  passOver(data, start) {
    this.#behind = [data, start, data.length];
  }

  /** The range of `data` lies between the last line that was placed and this one. */
  place(line, recorded, data, start, end) {
    const own = stampIn(line.text) ?? stampIn(recorded ?? "");
    if (own) {
      this.#moveTo(own, own.form === this.#form);
    } else if (this.#untimed.length < MOST_UNTIMED) {
      const earlier = lastStamp(data, start, end) ?? (this.#behind && lastStamp(...this.#behind));
      if (earlier) this.#moveTo(earlier, false);
    }
    this.#behind = null;
    line.time = this.#now;
    line.isStamped = own !== null;
    if (this.#now === NO_TIME && this.#untimed.length < MOST_UNTIMED) this.#untimed.push(line);
  }

  #moveTo(stamp, mayGoBack) {
    const time = this.#clock.time(stamp);
    if (this.#now === NO_TIME || time >= this.#now || mayGoBack) [this.#now, this.#form] = [time, stamp.form];
    while (this.#untimed.length) this.#untimed.pop().time = time;
  }
}
