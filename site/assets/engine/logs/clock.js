// When a line was printed, from the timestamps that programs put at its start.

import { rules } from "../rules.js";
import { head, isDigits } from "../text.js";

const { STAMP_WINDOW, SKEW, WIDEST_ZONE_GAP, MONTHS, DAY, YEAR, CLOCK, DATES, EPOCH } = rules("logs.clock");

export function stampIn(line) {
  const text = head(line, STAMP_WINDOW);
  const clock = CLOCK.search(text);
  for (const [form, pattern] of clock ? DATES : []) {
    const date = pattern.search(text, Math.max(0, clock.index - 14), clock.index)?.groups;
    if (!date) continue;
    const [, minute, second, utc, zoneHours, zoneMinutes, lateYear] = clock;
    const zone = utc ? 0 : zoneHours ? (Number(zoneHours) * 60 + Number(zoneHours[0] + zoneMinutes)) * 60 : null;
    const month = isDigits(date.month) ? Number(date.month) : MONTHS.indexOf(date.month) + 1;
    const seconds = (Number(date.hour) * 60 + Number(minute)) * 60 + Number(second.replace(",", "."));
    return stamp(form, Number(date.year ?? lateYear) || null, month, Number(date.day), seconds, zone);
  }
  const epoch = Number(EPOCH.search(text)?.[1]);
  if (!epoch) return null;
  const then = new Date(Math.floor(epoch) * 1000);
  return stamp("epoch", then.getUTCFullYear(), then.getUTCMonth() + 1, then.getUTCDate(), epoch % DAY, 0);
}

function stamp(form, year, month, day, seconds, zone) {
  const date = new Date(Date.UTC(2000, month - 1, day));
  if (date.getUTCMonth() !== month - 1) return null;
  return { form, year, seconds: (date - Date.UTC(2000, 0, 1)) / 1000 + seconds, zone };
}

export function isClearlyLater(time, earlier) {
  const gap = time - earlier;
  const isZoneApart = gap < WIDEST_ZONE_GAP && Math.abs(((gap + 900) % 1800) - 900) <= SKEW;
  return gap > SKEW && !isZoneApart;
}

/** Puts a job's stamps on one scale. */
export class Clock {
  #first;
  #firstYear;
  #zone;

  time({ seconds, year, zone }) {
    if (zone !== null) seconds += (this.#zone ??= zone) - zone;
    let years = Math.round(((this.#first ??= seconds) - seconds) / YEAR);
    if (year !== null) years = year - (this.#firstYear ??= year - years);
    return seconds + years * YEAR;
  }
}
