// The page on which a player keeps characters: choosing one, and keeping its form in step.
import { readAddress, writeAddress } from "../address.js";
import { button, el } from "../dom.js";
import { engineFor } from "../engine.js";
import { _ } from "../words.js";
import { exportCharacter, importCharacter } from "./files.js";
import { Form } from "./form.js";
import { nameOf, SAVED, CharacterStorage } from "./storage.js";
import { Slot } from "./slots.js";

export class SheetPage {
  #root;
  #layout;
  #engine;
  #storage = new CharacterStorage();
  #id;
  #form;
  #chooser = el("select", {
    ariaLabel: _("Your characters"),
    onchange: ({ target }) => this.#open(target.value),
  });
  #alert = el("p", { className: "problem", role: "alert" });
  #status = el("p", { className: "status", role: "status" });
  #place = el("div");
  #actions = [
    button(_("Export"), () => exportCharacter(this.#storage.get(this.#id))),
    button(_("Print"), () => print()),
    button(_("Delete"), () => this.#delete()),
  ];

  constructor(root) {
    this.#root = root;
    this.#layout = JSON.parse(root.querySelector("script").textContent);
    this.#engine = engineFor(root);
  }

  start() {
    const { readyMade } = this.#layout;
    const file = el("input", {
      type: "file",
      hidden: true,
      ariaLabel: _("File to import"),
      onchange: () => this.#import(file),
    });
    const copy = el(
      "select",
      { ariaLabel: _("Start from a ready-made character"), onchange: () => this.#copy(copy) },
      new Option(_("Start from…"), ""),
      readyMade.map(({ name }, number) => new Option(name, number)),
    );
    const making = [
      button(_("New"), () => this.#add({}), { className: "action" }),
      readyMade.length > 0 && copy,
      button(_("Import"), () => file.click()),
      file,
    ];
    this.#root.classList.add("started");
    this.#root.append(
      el("div", { className: "tools" }, making),
      el("div", { className: "tools" }, this.#chooser, this.#actions),
      this.#alert,
      this.#status,
      this.#place,
    );
    addEventListener("storage", () => this.#open(this.#id));
    this.#open(readAddress("").get("id")?.[0]);
  }

  #ours() {
    return this.#storage.all().filter(([, character]) => character[SAVED].kind === this.#layout.stamp.kind);
  }

  #open(wanted) {
    const ids = this.#ours().map(([id]) => id);
    const id = ids.includes(wanted) ? wanted : ids.at(-1);
    const stored = new Slot(
      () => this.#storage.get(id),
      (character) => this.#save(id, character),
    );
    if (id && id === this.#id) this.#form.draw();
    else this.#form = id && new Form(this.#layout, id, stored);
    this.#id = id;
    const shown =
      this.#form?.element ??
      el(
        "p",
        {},
        _("Characters that you make here are kept in this browser. Export one to move it or back it up."),
      );
    if (!shown.isConnected) this.#place.replaceChildren(shown);
    writeAddress("", [["id", id ? [id] : []]]);
    this.#refresh();
  }

  #save(id, character) {
    this.#storage.set(id, character);
    this.#refresh();
  }

  #add(character) {
    this.#open(
      this.#storage.add({ name: "", ...character, [SAVED]: { ...character[SAVED], ...this.#layout.stamp } }),
    );
  }

  #copy(select) {
    if (select.value) this.#add(this.#layout.readyMade[select.value]);
    select.value = "";
  }

  #delete() {
    const name = nameOf(this.#storage.get(this.#id));
    if (!confirm(_("Delete {name}? This cannot be undone.", { name }))) return;
    this.#storage.remove(this.#id);
    this.#open();
  }

  async #import(input) {
    const [file] = input.files;
    try {
      const character = await importCharacter(file, this.#layout.stamp);
      if (character) this.#add(character);
    } catch (error) {
      this.#alert.textContent = _("{file} was not imported. {reason}", { file: file.name, reason: error.message });
    }
    input.value = "";
  }

  #refresh() {
    this.#chooser.replaceChildren(
      ...this.#ours().map(([id, character]) => new Option(nameOf(character), id, false, id === this.#id)),
    );
    this.#chooser.parentElement.hidden = !this.#id;
    this.#alert.textContent = this.#storage.warning;
    if (this.#id) this.#compute(this.#form);
  }

  async #compute(form) {
    const inFull = this.#layout.sections
      .flatMap(({ fields }) => fields)
      .filter(({ all }) => all)
      .map(({ name }) => name);
    this.#status.textContent = this.#engine.ready
      ? ""
      : _("Working out the sheet. This takes a few seconds the first time…");
    this.#root.ariaBusy = true;
    try {
      const answer = await this.#engine.ask(this, {
        ask: "sheet",
        character: this.#storage.get(this.#id),
        inFull,
      });
      if (!answer) return;
      form.show(answer);
      this.#status.textContent = "";
    } catch (error) {
      this.#status.textContent = error.message;
    }
    this.#root.ariaBusy = false;
  }
}
