// Sample the ordinary lines before and between errors, for the job's steps and the time.
// A sample is {position, stamp, rank, start}.

import { stampIn } from "../logs/clock.js";
import { textOf } from "../logs/decoding.js";
import { unfold } from "../logs/forms.js";
import { splitPrefix } from "../logs/prefix.js";
import { stepIn } from "../logs/steps.js";
import { rules } from "../rules.js";
import { rfind } from "../text.js";

const { SAMPLES, MOST_TRIES, FIRST_WINDOW, LINE_REACH, MOST_MATCHES } = rules("matching.gaps");
const { STAMP_WINDOW, STAMP_WINDOWS, CLOCK } = rules("matching.gaps");

export class Gaps {
  #stepSigns;

  constructor(stepSigns) {
    this.#stepSigns = stepSigns;
  }

  steps(data, start, end) {
    const stride = Math.floor((end - start) / SAMPLES);
    const samples = [];
    for (let sample; (sample = this.lastStep(data, start, end)); end = Math.min(sample.start, end - stride)) {
      samples.push(sample);
    }
    return samples;
  }

  lastStep(data, start, end) {
    for (let window = FIRST_WINDOW, tries = MOST_TRIES; end > start; window *= 8) {
      const left = Math.max(start, end - window);
      for (const sign of this.#stepSigns.find(data.slice(left, end), MOST_MATCHES).reverse()) {
        if (left + sign.end > end) continue;
        let sample;
        [end, sample] = sampleAround(data, left + sign.end);
        if (sample || !--tries) return sample;
      }
      end = Math.min(end, left);
    }
    return null;
  }

  stepsOfRank(data, start, end, rank, most) {
    let steps = 0;
    for (
      let tries = 0, at;
      tries < MOST_TRIES && steps < most && (at = rfind(data, `[rank${rank}]:`, start, end)) >= 0;
      tries++
    ) {
      let sample;
      [end, sample] = sampleAround(data, at + 1);
      if (sample?.rank === rank) steps++;
    }
    return steps;
  }
}

export function lastStamp(data, start, end) {
  for (const window of STAMP_WINDOWS) {
    const left = Math.max(start, end - window);
    for (const clock of CLOCK.all(data.slice(left, end)).slice(-SAMPLES).reverse()) {
      const at = left + clock.index;
      const lineStart = rfind(data, "\n", Math.max(0, at - LINE_REACH), at) + 1;
      const isNearStart = at - lineStart < STAMP_WINDOW;
      if (!isNearStart && !data.slice(at - 24, at).includes('time":')) continue;
      const stamp = stampIn(textOf(data.slice(isNearStart ? lineStart : at - 24, at + 40)));
      if (stamp) return stamp;
    }
    if (left === start) break;
  }
  return null;
}

/** The start of the line, and its sample if it is a step. */
function sampleAround(data, at) {
  const left = Math.max(0, at - LINE_REACH);
  const start = Math.max(rfind(data, "\n", left, at) + 1, rfind(data, "\r", left, at) + 1, left);
  const printed = unfold(data.slice(start, at + LINE_REACH).split(/[\r\n]/, 1)[0]);
  for (const text of printed.texts.reverse()) {
    const step = stepIn(text);
    if (!step) continue;
    const stamp = step.stamp ?? stampIn(printed.time ?? "");
    return [start, { position: step.position, stamp, rank: splitPrefix(text).origin.rank, start }];
  }
  return [start, null];
}
