// Rolls from the sheet: the latest in a tray, and a log of those before it.
import { orBlank } from "../address.js";
import { button, el } from "../dom.js";
import { newSeed, startingMessage } from "../engine.js";
import { _, pgettext } from "../words.js";
import { isSame } from "./history.js";
import { recall, remember } from "./memory.js";

const LOGGED = 30;

const figures = (pairs) => pairs.map(([label, value]) => el("span", {}, `${label} `, el("strong", {}, value)));

const changeLine = ({ label, before, after }) => el("li", {}, el("span", {}, label), `${before} → `, el("strong", {}, after));

function logLine(roll) {
  const time = new Date(roll.time).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
  return el("li", {}, el("span", {}, roll.title, el("small", {}, time)), figures(roll.figures));
}

function calculatorLink({ name, address }, inputs) {
  const given = Object.entries(inputs).flatMap(([key, texts]) => orBlank(texts).map((text) => [key, text]));
  const href = `${address}?${new URLSearchParams(given)}`;
  return el("a", { href }, _("Open {name}, to set the rest or see the odds", { name }));
}

export class Rolls {
  log = el("ol", { className: "log", tabIndex: 0 });
  #engine;
  #id;
  #character;
  #apply;
  #logged;
  #offer = el("div", { className: "offer" });
  #rolledFor;
  // The foe's numbers stay as the player last gave them, for each mechanic.
  #against = new Map();
  #result = el("div", { className: "rules roll fields", ariaLive: "polite" });
  #tray = el(
    "aside",
    { className: "tray sheet-tray md-typeset", ariaLabel: pgettext("noun", "Roll"), tabIndex: 0 },
    this.#result,
    button("×", () => this.close(), { className: "close", ariaLabel: _("Close") }),
  );

  // `apply` writes a roll's changes on the sheet.
  constructor(engine, id, character, apply) {
    this.#apply = apply;
    this.#engine = engine;
    this.#id = id;
    this.#character = character;
    this.#logged = recall(`rolls ${id}`) ?? [];
    this.#showLog();
  }

  close() {
    this.#tray.remove();
  }

  // What a roll offers to write was worked out from the character as it was then.
  withdrawStaleOffer() {
    if (!isSame(this.#rolledFor, this.#character.get())) this.#offer.replaceChildren();
  }

  // `what` holds a `formula`, a `field`'s path, or a `row` for the mechanic.
  async roll(title, what, mechanic) {
    const question = { ask: "play", character: this.#character.get(), seed: newSeed(), ...what };
    const parts = { lead: el("p", { className: "lead" }), asked: el("div", { className: "asked" }), rest: el("div") };
    this.#rolledFor = question.character;
    this.#offer.replaceChildren();
    const work = () => this.#work(title, question, mechanic, parts);
    this.#result.replaceChildren(el("p", { className: "label" }, title), el("div", { className: "against" }, parts.lead, parts.asked), this.#offer, parts.rest);
    document.body.append(this.#tray);
    const answer = await work();
    if (!answer?.results) return undefined;
    if (answer.asked.length > 0) parts.asked.after(button(_("Roll again"), () => this.roll(title, what, mechanic), { className: "action quiet again" }));
    parts.asked.append(...answer.asked.map((one) => this.#foeBox(one, mechanic, work)));
    return answer;
  }

  async #work(title, question, mechanic, { lead, rest }) {
    const more = mechanic && { mechanic: mechanic.id, against: this.#against.get(mechanic.id) ?? {} };
    if (!this.#engine.ready) rest.textContent = startingMessage();
    try {
      const answer = await this.#engine.ask(rest, { ...question, ...more });
      if (answer?.flags) rest.textContent = Object.values(answer.flags).join(" ");
      else if (answer) rest.innerHTML = answer.working ?? answer.problem;
      if (answer?.own) lead.replaceChildren(...figures(answer.own));
      if (answer?.results) this.#write(title, question.seed, answer);
      if (answer) this.#showOffer(answer.changes ?? []);
      rest.classList.toggle("unjudged", answer?.results?.length === 0);
      if (answer?.inputs && mechanic) rest.append(calculatorLink(mechanic, answer.inputs));
      return answer;
    } catch (error) {
      rest.textContent = error.message;
      return undefined;
    }
  }

  // A new number judges the same dice again. One that cannot be read is not kept for the next roll.
  #foeBox({ name, label, value, options }, { id }, work) {
    const oninput = async ({ target }) => {
      const given = { ...this.#against.get(id), [name]: target.value };
      this.#against.set(id, given);
      if ((await work())?.flags) delete given[name];
    };
    const control =
      options.length > 0
        ? el("select", { value, oninput, ariaLabel: label }, options.map(([option, words]) => new Option(words, option)))
        : el("input", { type: "text", value, placeholder: "?", autocomplete: "off", oninput });
    return el("label", {}, label, control);
  }

  #showOffer(changes) {
    const write = () => {
      this.#offer.replaceChildren();
      this.close();
      this.#apply(changes);
    };
    const offer = [el("ul", {}, changes.map(changeLine)), button(_("Write on the sheet"), write, { className: "action" })];
    this.#offer.replaceChildren(...(changes.length > 0 ? offer : []));
    this.withdrawStaleOffer();
  }

  // The same dice, judged again, replace their line.
  #write(title, seed, { own, results }) {
    const roll = { title, seed, figures: [...own, ...results], time: Date.now() };
    this.#logged = [roll, ...this.#logged.filter((other) => other.seed !== seed)].slice(0, LOGGED);
    remember(`rolls ${this.#id}`, this.#logged);
    this.#showLog();
  }

  #showLog() {
    this.log.replaceChildren(...this.#logged.map(logLine));
  }
}
