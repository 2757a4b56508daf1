// The page on which a player keeps characters: choosing one, and keeping its form in step.
import { readAddress, writeAddress } from "../address.js";
import { button, el } from "../dom.js";
import { engineFor } from "../engine.js";
import { _ } from "../words.js";
import { Backup } from "./backup.js";
import { ifWanted, importCharacters } from "./files.js";
import { Form } from "./form.js";
import { History, isSame } from "./history.js";
import { hasLinkedCharacter, offerLink, takeLinkedCharacter } from "./links.js";
import { Notice } from "./notice.js";
import { withNewIds } from "./renames.js";
import { Slot } from "./slots.js";
import { CharacterStorage, nameOf, SAVED } from "./storage.js";
import { heading, Toolbar } from "./toolbar.js";
import { asSaved } from "./written.js";

const TEXT_BOXES = 'input[type="text"], textarea';

export class SheetPage {
  #root;
  #layout;
  #fields;
  #engine;
  #toolbar;
  #storage = new CharacterStorage();
  #history = new History(this.#storage);
  #backup = new Backup();
  #notice = new Notice();
  #form;
  #alert = el("p", { className: "problem", role: "alert" });
  #status = el("p", { className: "status", role: "status" });
  #place = el("div");
  #undo = button("↶", () => this.#open(this.#history.undo()), { className: "undo", ariaLabel: _("Undo") });
  #redo = button("↷", () => this.#open(this.#history.redo()), { className: "undo", ariaLabel: _("Redo") });

  constructor(root) {
    this.#root = root;
    this.#layout = JSON.parse(root.querySelector("script").textContent);
    this.#fields = this.#layout.sections.flatMap(({ fields }) => fields);
    this.#engine = engineFor(root);
    this.#toolbar = new Toolbar(this.#layout, {
      open: (id) => this.#open(id),
      make: () => this.#add({}, "guide"),
      copy: (entry) => this.#copy(entry),
      importFrom: (input) => this.#import(input),
      share: () => offerLink(this.#form.character.get()),
      export: () => this.#backup.export(this.#form.id, this.#form.character.get()),
      delete: () => this.#delete(),
    });
  }

  start() {
    this.#root.classList.add("started");
    this.#root.append(this.#toolbar.element, this.#alert, this.#status, this.#notice.element, this.#place, this.#backup.element);
    addEventListener("storage", (event) => this.#storage.owns(event.key) && this.#followOtherTab(event));
    addEventListener("hashchange", () => this.#receive());
    addEventListener("keydown", (event) => this.#undoByKey(event));
    addEventListener("beforeunload", (event) => this.#storage.hasUnsaved && event.preventDefault());
    addEventListener("beforeprint", () => this.#form?.draw("sheet"));
    addEventListener("afterprint", () => this.#form?.draw());
    this.#open(readAddress("").get("id")?.[0]);
    this.#receive();
  }

  // A text box has an undo of its own.
  #undoByKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.matches(TEXT_BOXES)) return;
    event.preventDefault();
    (event.shiftKey ? this.#redo : this.#undo).click();
  }

  #tell(words) {
    this.#notice.show(words, () => this.#undo.click());
  }

  #followOtherTab(event) {
    const id = this.#form?.id;
    const before = this.#storage.before(event, id);
    const isGone = before && !this.#storage.get(id);
    if (isGone) this.#history.record(id, before, undefined);
    this.#open(id);
    if (isGone) this.#tell(_("{name} was deleted in another tab.", { name: nameOf(before) }));
    else if (before) this.#notice.show(_("{name} was changed in another tab.", { name: nameOf(before) }));
  }

  #ours() {
    return this.#storage.all().filter(([, character]) => character[SAVED].kind === this.#layout.stamp.kind);
  }

  #open(wanted, view) {
    const ids = this.#ours().map(([id]) => id);
    const id = ids.includes(wanted) ? wanted : ids.at(-1);
    if (id && id === this.#form?.id) {
      this.#form.draw();
    } else {
      this.#form?.rolls.close();
      this.#form = id && this.#newForm(id, view);
      this.#place.replaceChildren(this.#form?.element ?? this.#welcome());
    }
    writeAddress("", [["id", id ? [id] : []]]);
    this.#refresh();
  }

  #newForm(id, view) {
    const stored = new Slot(
      () => this.#storage.get(id),
      (character) => this.#save(id, character),
    );
    const page = { engine: this.#engine, buttons: [this.#undo, this.#redo], tell: (words) => this.#tell(words) };
    return new Form(this.#layout, id, stored, page, view);
  }

  #welcome() {
    const offer = (entry, number) => {
      const pitch = el("small", { className: "pitch" }, this.#layout.pitches[number]);
      const face = el("span", {}, el("span", { className: "who" }, heading(this.#layout, entry)), pitch);
      return button(face, () => this.#copy(entry), { className: "ready-made" });
    };
    return el(
      "div",
      { className: "welcome" },
      el("p", {}, _("Characters that you make here are kept in this browser. Export one to move it or back it up.")),
      (this.#history.canUndo || this.#history.canRedo) && [this.#undo, this.#redo],
      el("div", { className: "gauges" }, this.#layout.readyMade.map(offer)),
    );
  }

  #save(id, character) {
    const typedIn = document.activeElement.closest(TEXT_BOXES);
    this.#history.record(id, this.#storage.get(id), character, typedIn);
    this.#storage.set(id, character);
    this.#refresh();
  }

  #add(character, view) {
    const stamped = { name: "", ...character, [SAVED]: { ...character[SAVED], ...this.#layout.stamp } };
    const id = this.#storage.add(stamped);
    this.#history.record(id, undefined, stamped);
    this.#open(id, view);
  }

  #copy(entry) {
    this.#add(asSaved(this.#fields, entry), "play");
  }

  #delete() {
    const [id, character] = [this.#form.id, this.#form.character.get()];
    this.#history.record(id, character, undefined);
    this.#storage.remove(id);
    this.#open();
    this.#tell(_("Deleted {name}.", { name: nameOf(character) }));
  }

  // A link always makes a new character, unless that very one is here already.
  async #receive() {
    if (!hasLinkedCharacter()) return;
    try {
      const character = ifWanted(await takeLinkedCharacter(), this.#layout.stamp);
      if (!character) return;
      const [twin] = this.#ours().find(([, ours]) => isSame(ours, character)) ?? [];
      if (twin) return this.#open(twin);
      this.#add(character);
      this.#tell(_("Added {name} to your characters.", { name: nameOf(character) }));
    } catch (error) {
      this.#alert.textContent = _("The link was not opened. {reason}", { reason: error.message });
    }
  }

  async #import(input) {
    const [file] = input.files;
    try {
      const characters = await importCharacters(file, this.#layout.stamp, this.#fields);
      for (const character of characters) this.#add(character);
      const name = characters.map(nameOf).join(", ");
      if (name) this.#notice.show(_("Added {name} to your characters.", { name }));
    } catch (error) {
      this.#alert.textContent = _("{file} was not imported. {reason}", { file: file.name, reason: error.message });
    }
    input.value = "";
  }

  #refresh() {
    const [id, character] = [this.#form?.id, this.#form?.character.get()];
    this.#toolbar.show(this.#ours(), id, !this.#storage.hasUnsaved);
    this.#undo.disabled = !this.#history.canUndo;
    this.#redo.disabled = !this.#history.canRedo;
    this.#notice.clear();
    this.#backup.remind(id, character);
    this.#alert.textContent = this.#storage.warning;
    if (character) this.#compute(this.#form, character);
  }

  async #compute(form, character) {
    const inFull = this.#fields.filter(({ all }) => all).map(({ name }) => name);
    this.#status.textContent = this.#engine.ready ? "" : _("Working out the sheet. This takes a few seconds the first time…");
    this.#root.ariaBusy = true;
    try {
      const answer = await this.#engine.ask(this, { ask: "sheet", character, inFull });
      if (!answer) return;
      if (Object.keys(answer.renamed).length > 0 && form === this.#form) {
        this.#storage.set(form.id, withNewIds(form.character.get(), answer));
        return this.#open(form.id);
      }
      if (form === this.#form) form.show(answer);
      this.#status.textContent = "";
    } catch (error) {
      this.#status.textContent = error.message;
    }
    this.#root.ariaBusy = false;
  }
}
