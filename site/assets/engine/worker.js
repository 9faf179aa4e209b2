// Diagnoses a log off the page's thread, as the kbfind command would.
//
// In:  {id, text} or {id, file}
// Out: {id, progress} now and then; at last {id, report} or {id, error: {kind, message}}
//
// The folders mirror the Python packages, where the reasons for each rule are given. The rules' constants and the cases
// come from data/, which kbfind.site.compiled writes. tests/browser/test_parity.py holds the two engines together.

import { diagnose } from "./diagnosis/diagnose.js";
import { knowledge } from "./diagnosis/knowledge.js";
import { Refusal } from "./logs/refusal.js";
import { fromFile, fromText } from "./logs/sources.js";
import { reportJson } from "./reports/json_report.js";

// A download that fails now is tried again, and reported, when there is a log to answer.
Promise.allSettled([knowledge.matchers(), knowledge.advice()]);

self.onmessage = async ({ data: { id, text, file } }) => {
  try {
    const source = file ? await fromFile(file) : fromText(text);
    const report = await diagnose(source, knowledge, (progress) => self.postMessage({ id, progress }));
    self.postMessage({ id, report: reportJson(report, await knowledge.advice()) });
  } catch (error) {
    const { kind, message } = error instanceof Refusal ? error : failure(error);
    self.postMessage({ id, error: { kind, message } });
  }
};

function failure(error) {
  return new Refusal("failed", `The page could not finish (${error.message}). Try again, or use the kbfind command.`);
}
