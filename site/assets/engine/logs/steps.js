// Lines that show a job at work, and how far it had come.

import { rules } from "../rules.js";
import { isDigits, lstrip, rstrip } from "../text.js";
import { stampIn } from "./clock.js";
import { Severity, severity } from "./severity.js";

const { EPOCH, STEP, BAR, METRIC } = rules("logs.steps");

export function stepIn(text) {
  const lower = text.toLowerCase();
  const epoch = EPOCH.search(lower);
  let step = STEP.search(lower);
  if (step?.[1].includes(".")) step = null;
  if (!step && (epoch || /loss|train/.test(lower) || isDigits(rstrip(lstrip(text).slice(0, 3), "%|")))) {
    step = BAR.search(lower);
  }
  if (!(epoch || step || METRIC.search(lower)) || severity(text, text) > Severity.NONE) return null;
  const position = epoch || step ? [Number(epoch?.[1] ?? 0), Number(step?.[1] ?? 0)] : null;
  return { position, stamp: stampIn(text) };
}
