// Follow each process's Python tracebacks, which interleave in a job's log.

import { rules } from "../rules.js";
import { opensWithSpace, startsWithAny, strip } from "../text.js";
import { originKey } from "./prefix.js";
import { Severity } from "./severity.js";

const { LAST_ERROR, FRAME, OPENING, SCAFFOLDING, OUTERMOST, MOST_OPEN, EXCEPTION } = rules("logs.tracebacks");

export class Tracebacks {
  #open = new Map();
  #ignored = new Set();
  #heading = null;
  #frame = null;

  get wantsNextLine() {
    return this.#heading !== null;
  }

  /** Changes the line's severity, and says where an exception was raised. Returns whether a traceback opens. */
  annotate(line, previousNumber) {
    const body = strip(line.body);
    const origin = originKey(line.origin);
    if (this.#open.size + this.#ignored.size > MOST_OPEN) [this.#open, this.#ignored] = [new Map(), new Set()];
    const [heading, frame] = [this.#heading, this.#frame];
    [this.#heading, this.#frame] = [body === LAST_ERROR ? line : null, null];
    const follows = (earlier, number) => earlier && originKey(earlier.origin) === origin && earlier.number >= number;
    if (
      follows(heading, line.number - 1) &&
      !opensWithSpace(line.body) &&
      !startsWithAny(body, ["File", ...SCAFFOLDING])
    ) {
      line.severity = Severity.FATAL;
    }
    let found;
    if (this.#heading) {
      line.severity = Severity.NONE;
    } else if (body.startsWith("Exception ignored")) {
      this.#ignored.add(origin);
      line.severity = Severity.WARNING;
    } else if (EXCEPTION.match(body)) {
      this.#close(line, origin);
    } else if ((found = FRAME.search(line.plain))) {
      const isUncaught = this.#open.get(origin)?.isUncaught ?? OUTERMOST.some((end) => line.plain.endsWith(end));
      this.#open.set(origin, { raisedIn: found[1], isUncaught });
      this.#frame = line;
      if (body.startsWith("File")) line.severity = Severity.NONE;
    } else if (startsWithAny(body, SCAFFOLDING)) {
      line.severity = Severity.NONE;
      return body.startsWith(OPENING) && !this.#ignored.has(origin);
    } else if (this.#open.has(origin)) {
      if (body.startsWith("raise ") || (follows(frame, previousNumber) && startsWithAny(line.body, ["   ", "\t\t"]))) {
        line.severity = Severity.NONE;
        line.isCode = true;
      }
    }
    return false;
  }

  #close(line, origin) {
    if (this.#ignored.delete(origin)) line.severity = Severity.WARNING;
    else Object.assign(line, this.#open.get(origin));
    this.#open.delete(origin);
  }
}
