// The page on which a player keeps characters: choosing one, and keeping its form in step.
import { readAddress, writeAddress } from "../address.js";
import { button, el, openDialog } from "../dom.js";
import { engineFor } from "../engine.js";
import { _ } from "../words.js";
import { Backup } from "./backup.js";
import { ifWanted, importCharacter } from "./files.js";
import { Form } from "./form.js";
import { History } from "./history.js";
import { hasLinkedCharacter, linkTo, takeLinkedCharacter } from "./links.js";
import { withNewIds } from "./renames.js";
import { nameOf, SAVED, CharacterStorage } from "./storage.js";
import { Slot } from "./slots.js";

const NOTICE_MS = 6000;
const TEXT_BOXES = 'input[type="text"], textarea';

export class SheetPage {
  #root;
  #layout;
  #engine;
  #storage = new CharacterStorage();
  #history = new History(this.#storage);
  #backup = new Backup();
  #id;
  #form;
  #chooser = el("select", {
    ariaLabel: _("Your characters"),
    onchange: ({ target }) => this.#open(target.value),
  });
  #alert = el("p", { className: "problem", role: "alert" });
  #status = el("p", { className: "status", role: "status" });
  #place = el("div");
  #notice = el("p", { className: "notice", ariaLive: "polite" });
  #noticeTimer;
  #undo = button("↶", () => this.#open(this.#history.undo()), { className: "undo", ariaLabel: _("Undo") });
  #redo = button("↷", () => this.#open(this.#history.redo()), { className: "undo", ariaLabel: _("Redo") });
  #actions = [
    button(_("Share"), () => this.#share()),
    button(_("Export"), () => this.#backup.export(this.#id, this.#storage.get(this.#id))),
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
      el("div", { className: "tools" }, this.#chooser, making),
      el("div", { className: "tools keeping" }, this.#actions),
      this.#alert,
      this.#status,
      this.#notice,
      this.#place,
      this.#backup.element,
    );
    addEventListener("storage", ({ key }) => this.#storage.owns(key) && this.#open(this.#id));
    addEventListener("hashchange", () => this.#receive());
    addEventListener("keydown", (event) => this.#undoByKey(event));
    addEventListener("beforeprint", () => this.#form?.draw("sheet"));
    addEventListener("afterprint", () => this.#form?.draw());
    this.#open(readAddress("").get("id")?.[0]);
    this.#receive();
  }

  // A text box has an undo of its own.
  #undoByKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.matches("input, textarea")) return;
    event.preventDefault();
    (event.shiftKey ? this.#redo : this.#undo).click();
  }

  #tell(words) {
    const undo = button(_("Undo"), () => this.#undo.click(), { className: "", ariaLabel: _("Undo this") });
    this.#notice.replaceChildren(el("span", {}, words), undo);
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => this.#id && this.#notice.replaceChildren(), NOTICE_MS);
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
    const page = { engine: this.#engine, buttons: [this.#undo, this.#redo], tell: (words) => this.#tell(words) };
    if (id !== this.#id) this.#form?.rolls.close();
    if (id && id === this.#id) this.#form.draw();
    else this.#form = id && new Form(this.#layout, id, stored, page);
    this.#id = id;
    const shown =
      this.#form?.element ??
      el(
        "p",
        {},
        _("Characters that you make here are kept in this browser. Export one to move it or back it up."),
        (this.#history.canUndo || this.#history.canRedo) && [this.#undo, this.#redo],
      );
    if (!shown.isConnected) this.#place.replaceChildren(shown);
    writeAddress("", [["id", id ? [id] : []]]);
    this.#refresh();
  }

  #save(id, character) {
    const typedIn = document.activeElement.closest(TEXT_BOXES);
    this.#history.record(id, this.#storage.get(id), character, typedIn);
    this.#storage.set(id, character);
    this.#refresh();
  }

  #add(character) {
    const stamped = { name: "", ...character, [SAVED]: { ...character[SAVED], ...this.#layout.stamp } };
    const id = this.#storage.add(stamped);
    this.#history.record(id, undefined, stamped);
    this.#open(id);
  }

  #copy(select) {
    if (select.value) this.#add(this.#layout.readyMade[select.value]);
    select.value = "";
  }

  #delete() {
    const character = this.#storage.get(this.#id);
    this.#history.record(this.#id, character, undefined);
    this.#storage.remove(this.#id);
    this.#open();
    this.#tell(_("Deleted {name}.", { name: nameOf(character) }));
  }

  async #share() {
    const value = await linkTo(this.#storage.get(this.#id));
    const link = el("input", { type: "text", readOnly: true, value, ariaLabel: _("Link to this character") });
    const copy = async ({ target }) => {
      link.select();
      await navigator.clipboard.writeText(value);
      target.textContent = _("Copied");
    };
    const words = _("This link holds the whole character as it is now. Whoever opens it gets a copy of their own.");
    const copier = navigator.clipboard && button(_("Copy link"), copy, { className: "action" });
    openDialog("sharing fields", _("Share"), el("p", {}, words), link, copier);
    link.select();
  }

  // A link always makes a new character, unless that very one is here already.
  async #receive() {
    if (!hasLinkedCharacter()) return;
    try {
      const character = ifWanted(await takeLinkedCharacter(), this.#layout.stamp);
      const [twin] = this.#ours().find(([, ours]) => JSON.stringify(ours) === JSON.stringify(character)) ?? [];
      if (twin) return this.#open(twin);
      if (!character) return;
      this.#add(character);
      this.#tell(_("Added {name} to your characters.", { name: nameOf(character) }));
    } catch (error) {
      this.#alert.textContent = _("The link was not opened. {reason}", { reason: error.message });
    }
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
    this.#chooser.hidden = this.#actions[0].parentElement.hidden = !this.#id;
    this.#undo.disabled = !this.#history.canUndo;
    this.#redo.disabled = !this.#history.canRedo;
    this.#notice.replaceChildren();
    this.#backup.remind(this.#id, this.#storage.get(this.#id));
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
      if (Object.keys(answer.renamed).length > 0 && form === this.#form) {
        this.#storage.set(form.id, withNewIds(form.character.get(), answer));
        return this.#open(form.id);
      }
      form.show(answer);
      this.#status.textContent = "";
    } catch (error) {
      this.#status.textContent = error.message;
    }
    this.#root.ariaBusy = false;
  }
}
