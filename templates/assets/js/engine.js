// The page's end of the worker. It starts on first need, and answers one question at a time.
import { fits } from "./messages.js";
import { _ } from "./words.js";

// Past this, starting Python afresh is likely quicker than waiting for an answer that nobody wants.
const RESTART_AFTER_MS = 2000;

class Engine {
  #address;
  #worker;
  #waiting = new Map();
  #current;
  #shapes;
  started = false;
  ready = false;

  constructor(address) {
    this.#address = address;
  }

  // Resolves to null if a newer question from the same asker replaces this one.
  ask(asker, question) {
    this.forget(asker);
    return new Promise((resolve, reject) => {
      this.#waiting.set(asker, { asker, ask: question.ask, text: JSON.stringify(question), resolve, reject });
      this.#advance();
    });
  }

  forget(asker) {
    this.#waiting.get(asker)?.resolve(null);
    this.#waiting.delete(asker);
    const job = this.#current;
    if (job?.asker !== asker) return;
    job.resolve(null);
    setTimeout(() => {
      if (this.#current !== job) return;
      this.#stop();
      this.#advance();
    }, RESTART_AFTER_MS);
  }

  warm() {
    if (this.#worker) return;
    this.started = true;
    this.#worker = new Worker(new URL("worker.js", this.#address), { type: "module" });
    this.#worker.addEventListener("message", ({ data }) => this.#receive(data));
    this.#worker.addEventListener("error", () => this.#receive({ failure: _("its script did not load") }));
    this.#worker.postMessage({ engine: this.#address });
  }

  #advance() {
    this.warm();
    const [job] = this.#waiting.values();
    if (!job || !this.ready || this.#current) return;
    this.#waiting.delete(job.asker);
    this.#current = job;
    const { ask, ...question } = JSON.parse(job.text);
    if (this.#fits(ask, "question", question)) this.#worker.postMessage({ question: job.text });
  }

  #receive({ shapes, answer, failure }) {
    if (failure) return this.#fail(failure);
    if (shapes) {
      this.#shapes = JSON.parse(shapes);
    } else {
      const reply = JSON.parse(answer);
      if (!this.#fits(this.#current.ask, "answer", reply)) return;
      this.#current.resolve(reply);
    }
    this.#current = undefined;
    this.ready = true;
    this.#advance();
  }

  // A message that does not fit is a mistake in a script, and never the player's.
  #fits(ask, side, message) {
    if (Object.hasOwn(this.#shapes, ask) && fits(message, this.#shapes[ask][side])) return true;
    this.#fail(`the "${ask}" ${side} does not fit its shape in calculators/messages.py`);
    return false;
  }

  #fail(reason) {
    const error = new Error(
      this.ready
        ? _("The calculator could not answer: {reason}", { reason })
        : _("The calculator could not start: {reason}", { reason }),
    );
    for (const job of [this.#current, ...this.#waiting.values()]) job?.reject(error);
    this.#waiting.clear();
    this.#stop();
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = this.#current = undefined;
    this.ready = false;
  }
}

const engines = new Map();

// Once Python has read the rules, answers on the page rest on them, so the preview must reload.
document.addEventListener("rules-changing", (event) => {
  if ([...engines.values()].some((engine) => engine.started)) event.preventDefault();
});

export function engineFor(element) {
  const address = new URL(element.closest("[data-engine]").dataset.engine, location.href).href;
  if (!engines.has(address)) engines.set(address, new Engine(address));
  return engines.get(address);
}

// Every roll takes its chance from here, so tests have one place to fix it.
export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export const startingMessage = () => _("Starting the calculator. This takes a few seconds the first time…");
