// One calculator: sends its inputs to Python, and shows what comes back.
import { orBlank, readAddress, writeAddress } from "./address.js";
import { Control, summariseGroups } from "./controls.js";
import { engineFor, newSeed, startingMessage } from "./engine.js";
import { PlotTools } from "./plot-tools.js";
import { nameOf, SAVED, CharacterStorage } from "./sheet/storage.js";
import { _ } from "./words.js";

export class Calculator {
  #root;
  #engine;
  #controls;
  #pinned = null;
  #plot;
  #edited = new Set();
  #chosen = []; // the inputs that were set last, which the others must suit
  #filling;
  #updating;

  constructor(root) {
    this.#root = root;
    this.#engine = engineFor(root);
    this.#controls = [...root.querySelectorAll("[data-control]")].map((one) => new Control(one));
    this.#plot = new PlotTools(root);
  }

  start() {
    const root = this.#root;
    root.classList.add("started");
    root.addEventListener("focusin", () => this.#engine.warm());
    this.#part("dice")?.addEventListener("focus", () => this.#sayNextThrow());
    root.addEventListener("input", ({ target }) => this.#onInput(target));
    root.addEventListener("click", ({ target }) => this.#onClick(target));
    root.addEventListener("submit", (event) => event.preventDefault());
    root.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target.matches("[data-dice], .control input:not([data-filter])")) this.#roll();
    });
    this.#offerCharacters();
    this.#loadFromAddress();
    if (this.#part("character")?.value) this.#changed();
    else if (this.#pinned || this.#plot.read() || this.#controls.some(({ isChanged }) => isChanged))
      this.#update();
  }

  #offerCharacters() {
    const select = this.#part("character");
    if (!select) return;
    const saved = new CharacterStorage()
      .all()
      .filter(([, character]) => JSON.parse(select.dataset.character).includes(character[SAVED].kind));
    select[0].after(
      ...saved.map(([id, character]) => new Option(_("{name} (yours)", { name: nameOf(character) }), id)),
    );
    select.parentElement.hidden = select.length < 2;
  }

  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }

  #controlOf(element) {
    return this.#controls.find((control) => control.element.contains(element));
  }

  #inputs() {
    return Object.fromEntries(this.#controls.map((control) => [control.name, control.read()]));
  }

  #onInput(target) {
    if (target.matches("[data-dice]")) return this.#sayNextThrow();
    if (target.matches("[data-filter]")) this.#controlOf(target).filter(target.value);
    if (target.matches("[data-character]")) this.#edited.clear();
    this.#changed(this.#controlOf(target));
  }

  // While a sheet is chosen, it goes on filling whatever the reader has not set.
  #changed(control) {
    if (control) {
      this.#edited.add(control.name);
      this.#chosen = [control.name];
    }
    const character = this.#part("character")?.value;
    if (character) this.#filling = this.#fill(character);
    else this.#update();
  }

  #onClick(target) {
    if (target.matches("[data-throw]")) {
      this.#roll();
    } else if (target.matches("[data-step]")) {
      this.#controlOf(target).step(Number(target.dataset.step));
      this.#changed(this.#controlOf(target));
    } else if (target.matches("[data-pin]")) {
      this.#pin(this.#pinned ? null : this.#inputs());
      this.#update();
    }
  }

  #pin(inputs) {
    this.#pinned = inputs;
    this.#part("pin").setAttribute("aria-pressed", Boolean(inputs));
    this.#part("pin").textContent = inputs ? _("Unpin") : _("Pin to compare");
    this.#part("pin-name").hidden = !inputs;
    this.#part("pin-name").value = "";
  }

  // `part` is what will show the answer. A newer question for the same part replaces this one.
  async #ask(part, question) {
    const status = this.#part("status");
    status.textContent = this.#engine.ready ? "" : startingMessage();
    const mechanic = this.#root.dataset.mechanic;
    try {
      const answer = await this.#engine.ask(part, { mechanic, inputs: this.#inputs(), ...question });
      if (answer) status.textContent = "";
      return answer;
    } catch (error) {
      status.textContent = error.message;
      return {};
    }
  }

  // A roll waits for this, since the answer may change the inputs.
  #update() {
    this.#updating = this.#askOdds();
  }

  async #askOdds() {
    this.#saveToAddress();
    this.#engine.forget(this.#part("working"));
    this.#part("working").replaceChildren();
    this.#root.setAttribute("aria-busy", true);
    this.#part("next")?.replaceChildren();
    // What a sheet has filled in is the player's own, as much as what they typed.
    const isFilled = Boolean(this.#part("character")?.value);
    const question = {
      ask: "odds",
      edited: isFilled ? this.#controls.map(({ name }) => name) : [...this.#edited],
      chosen: this.#chosen,
      pinned: this.#pinned,
      pinName: this.#part("pin-name")?.value ?? "",
      sweep: this.#plot.read(),
    };
    const answer = await this.#ask(this.#part("charts"), question);
    if (!answer) return;
    this.#show(answer);
    if (answer.refused) this.#suit(answer);
  }

  #suit({ inputs, refused, notice }) {
    const [changes, refusals] = [inputs, refused].map((map) => new Map(Object.entries(map)));
    for (const control of this.#controls) {
      if (changes.has(control.name)) control.write(changes.get(control.name));
      control.refuse(refusals.get(control.name));
    }
    this.#part("status").textContent = notice;
    if (changes.size > 0) this.#saveToAddress();
  }

  #show({ outputs = {}, charts = "", facts = {}, flags = {}, problem = "" }) {
    const [results, notes, errors] = [outputs, facts, flags].map((map) => new Map(Object.entries(map)));
    for (const output of this.#root.querySelectorAll("output")) {
      const [headline, caption] = results.get(output.name) ?? ["—", ""];
      output.textContent = headline;
      output.parentElement.querySelector("[data-caption]").textContent = caption;
    }
    for (const control of this.#controls) control.annotate(errors.get(control.name), notes.get(control.name));
    const folds = () => [...this.#part("charts").querySelectorAll("details")];
    const open = folds().map((details) => details.open);
    this.#part("charts").innerHTML = charts;
    for (const [index, details] of folds().entries()) details.open = open[index];
    this.#plot.suggestRange(this.#root.querySelector(".sweep"));
    this.#part("problem").innerHTML = problem;
    if (this.#part("pin")) this.#part("pin").disabled = results.size === 0 && !this.#pinned;
    this.#root.setAttribute("aria-busy", false);
  }

  async #roll() {
    await this.#filling;
    await this.#updating;
    const working = this.#part("working");
    const answer = await this.#ask(working, { ask: "roll", seed: newSeed(), dice: this.#part("dice")?.value ?? "" });
    if (answer?.flags) this.#show(answer);
    else if (answer) working.innerHTML = answer.working ?? answer.problem ?? "";
    if (working.hasChildNodes()) working.scrollIntoView({ block: "nearest" });
  }

  async #sayNextThrow() {
    await this.#updating;
    const next = this.#part("next");
    const answer = await this.#ask(next, { ask: "roll", seed: newSeed(), dice: this.#part("dice").value });
    if (answer) next.textContent = answer.next ?? "";
  }

  async #fill(character) {
    this.#root.setAttribute("aria-busy", true);
    const question = {
      ask: "fill",
      character: new CharacterStorage().get(character) ?? character,
      edited: [...this.#edited],
    };
    const answer = await this.#ask(this.#part("character"), question);
    if (!answer) return;
    if (!answer.inputs) return this.#show(answer);
    const filled = new Map(Object.entries(answer.inputs));
    for (const control of this.#controls.filter(({ name }) => filled.has(name))) {
      control.write(filled.get(control.name));
    }
    this.#update();
  }

  #saveToAddress() {
    summariseGroups(this.#root, this.#controls);
    this.#plot.showRange();
    const pinName = this.#part("pin-name")?.value;
    const state = new Map([
      ["plot.of", this.#plot.forAddress()],
      ["pin-name.of", pinName ? [pinName] : []],
      ["sheet.of", []],
    ]);
    for (const control of this.#controls) {
      state.set(control.name, control.isChanged ? orBlank(control.read()) : []);
      state.set(`pin.${control.name}`, this.#pinned ? orBlank(this.#pinned[control.name]) : []);
    }
    writeAddress(this.#root.dataset.prefix, state);
  }

  #loadFromAddress() {
    const state = readAddress(this.#root.dataset.prefix);
    const given = this.#controls.filter(({ name }) => state.has(name));
    for (const control of given) control.write(state.get(control.name));
    if (state.has("sheet.of") && this.#part("character")) {
      [this.#part("character").value] = state.get("sheet.of");
    }
    this.#chosen = given.map(({ name }) => name);
    this.#edited = new Set(this.#chosen);
    if (this.#controls.some(({ name }) => state.has(`pin.${name}`))) {
      const pinned = this.#controls.map(({ name, initial }) => [name, state.get(`pin.${name}`) ?? initial]);
      this.#pin(Object.fromEntries(pinned));
      [this.#part("pin-name").value] = state.get("pin-name.of") ?? [""];
    }
    if (state.has("plot.of")) this.#plot.write(state.get("plot.of"));
  }
}
