// The diagnosis runs in a worker, so that a long log does not freeze the page.

const CANNOT_START = "The diagnosis could not start. Reload the page, or use the kbfind command.";

export class Engine {
  #worker = null;
  #waiting = null;
  #count = 0;

  constructor() {
    this.#start();
  }

  /** Calls `listener` with each of the worker's replies. Earlier work is dropped. */
  diagnose(input, listener) {
    this.stop();
    if (!this.#worker) this.#start();
    this.#waiting = { id: ++this.#count, listener };
    this.#worker.postMessage({ id: this.#count, ...input });
  }

  stop() {
    if (!this.#waiting) return;
    this.#worker.terminate();
    this.#worker = this.#waiting = null;
  }

  #start() {
    this.#worker = new Worker(new URL("../engine/worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      if (data.id !== this.#waiting?.id) return;
      const { listener } = this.#waiting;
      if (data.report || data.error) this.#waiting = null;
      listener(data);
    };
    this.#worker.onerror = () => {
      this.#waiting?.listener({ error: { message: CANNOT_START } });
      this.#worker?.terminate();
      this.#worker = this.#waiting = null;
    };
  }
}
