// One character's form. Every value that follows from a rule comes from Python.
import { button, el } from "../dom.js";
import { _ } from "../words.js";
import { box, input, track } from "./boxes.js";
import { guideView, sheetView } from "./making.js";
import { recall, remember } from "./memory.js";
import { picks } from "./picks.js";
import { markPlace } from "./place.js";
import { playView } from "./play.js";
import { room } from "./progress.js";
import { resource } from "./resources.js";
import { Rolls } from "./rolling.js";
import { everyRow, rowName, rows } from "./rows.js";
import { changed, listOf } from "./slots.js";
import { SAVED } from "./storage.js";
import { hasItsShape } from "./unmatched.js";

const VIEWS = { play: playView, sheet: sheetView, guide: guideView };
const viewNames = () => ({ play: _("Play"), sheet: _("Sheet"), guide: _("Step by step") });

export class Form {
  element = el("div");
  // The section that the step-by-step view shows.
  step = 0;
  // The keys of the entries that have joined a computed list since the form was opened, as by a level.
  gained = new Set();
  #view;
  #watchers = [];
  #answer;

  // `page` gives the `engine`, the undo `buttons`, and `tell`, which announces a change.
  // With no `view`, it opens as the player left it.
  constructor(layout, id, character, page, view) {
    Object.assign(this, { layout, id, character, tell: page.tell, buttons: page.buttons });
    this.fields = layout.sections.flatMap((section) => section.fields);
    this.rolls = new Rolls(page.engine, id, character, (changes) => this.#write(changes));
    this.#view = view ?? recall(`view ${id}`) ?? "sheet";
    remember(`view ${id}`, this.#view);
    this.draw();
  }

  get hasAnswer() {
    return Boolean(this.#answer);
  }

  get #overrides() {
    return this.character.member(SAVED).member("overrides");
  }

  draw(view = this.#view) {
    const returnToPlace = markPlace(this.element);
    const tab = ([name, label]) => button(label, () => this.showView(name), { className: "", ariaPressed: name === view });
    this.#watchers = [];
    const tabs = el("div", { className: "views" }, Object.entries(viewNames()).map(tab), this.buttons);
    this.element.className = `${view}-view`;
    this.element.replaceChildren(tabs, ...VIEWS[view](this).filter(Boolean));
    returnToPlace(() => this.#answer && this.show(this.#answer));
  }

  showView(view) {
    this.#view = view;
    remember(`view ${this.id}`, view);
    this.rolls.close();
    this.draw();
    if (this.element.getBoundingClientRect().top < 0) this.element.scrollIntoView();
  }

  goTo(section) {
    this.step = section;
    if (this.#view === "guide") this.showView("guide");
    if (this.#view === "play") this.showView("sheet");
    if (this.#view === "sheet") this.element.querySelector(`[data-section="${section}"]`).scrollIntoView();
  }

  reshape(change) {
    change();
    this.draw();
  }

  // All that a roll brings is one change, to undo at once.
  #write(changes) {
    const written = changed(this.character.get(), (copy) => {
      for (const { name, value } of changes) copy.member(name).set(value);
    });
    this.reshape(() => this.character.set(written));
    this.tell(changes.map(({ label, after }) => `${label} ${after}`).join(" · "));
  }

  watchAnswer(show) {
    this.#watchers.push(show);
  }

  watch(slot, show) {
    this.watchAnswer((answer) => {
      const path = slot.path().join(".");
      const at = (map) => (Object.hasOwn(map, path) ? map[path] : undefined);
      show({
        value: at(answer.derived),
        entries: at(answer.linked),
        limit: at(answer.limits),
        flag: at(answer.flags),
        entry: at(answer.chosen),
        isMissing: answer.missing.includes(path),
      });
    });
  }

  show(answer) {
    if (this.#answer) this.#noteGains(...[this.#answer, answer].map(({ linked }) => Object.values(linked).flat()));
    this.#answer = answer;
    this.rolls.withdrawStaleOffer();
    for (const show of this.#watchers) show(answer);
  }

  #noteGains(before, after) {
    const keys = after.filter((key) => !before.includes(key) && this.layout.entries[key]);
    for (const key of keys) this.gained.add(key);
    if (keys.length > 0) this.tell(_("Gained {names}.", { names: keys.map((key) => this.layout.entries[key].name).join(", ") }));
  }

  lacking(entry) {
    return (this.#answer?.unmet[entry] ?? [])
      .map((number) => this.layout.entries[entry].needs[number])
      .join("; ");
  }

  isOverridden(entry) {
    return listOf(this.#overrides.get()).includes(entry);
  }

  override(entry, isAllowed) {
    this.#overrides.set([
      ...listOf(this.#overrides.get()).filter((other) => other !== entry),
      ...(isAllowed ? [entry] : []),
    ]);
  }

  // The second tap of a double tap would land on the row that moves up.
  remover(slot, label) {
    const remove = ({ detail }) => {
      if (detail > 1) return;
      this.reshape(() => slot.set(undefined));
      this.tell(_("Removed {name}.", { name: label }));
    };
    return button("×", remove, { className: "remove", ariaLabel: _("Remove {name}", { name: label }) });
  }

  // A value of the wrong shape gets no control, which would overwrite it. It is listed with the unmatched values.
  field(slot, field, label = field.label) {
    if (field.type !== "derived" && !hasItsShape(field, slot.get())) return undefined;
    if ((field.holds ?? field.type) === "picture") return undefined;
    if (field.resets.length > 0) return resource(this, slot, field, label);
    if (field.type === "derived" || (!field.many && field.type !== "group"))
      return box(this, slot, field, label);
    const isTitle = this.layout.sections.some(({ title, fields }) => title === field.label && fields.includes(field));
    return el(
      "div",
      { className: "box full" },
      !isTitle && el("span", { className: "label" }, field.label),
      field.many && room(this, slot, field),
      this.#several(slot, field),
    );
  }

  cell(slot, field, label) {
    if (field.resets.length > 0) return this.field(slot, field, label);
    const isPlain = field.type === "derived" || (!field.many && field.type !== "group" && hasItsShape(field, slot.get()));
    return isPlain ? input(this, slot, field, label) : this.field(slot, field, label);
  }

  // A mechanic with an `if` gets its button once Python has said that the row passes.
  rollButtons(field, row) {
    const path = () => row.path().join(".");
    const rollButton = (mechanic) => {
      const isNamed = !field.many && (mechanic.name.includes(field.label) || field.resets.length > 0);
      const title = () => (isNamed ? mechanic.name : _("{row}: {roll}", { row: rowName(field, row), roll: mechanic.name }));
      const roll = () => this.rolls.roll(title(), { row: path() }, mechanic);
      const made = button(mechanic.name, roll, { className: "dice", hidden: mechanic.hasTest });
      if (mechanic.hasTest) this.watchAnswer(({ suited }) => (made.hidden = !suited[mechanic.id]?.includes(path())));
      return made;
    };
    return field.rolls.length > 0 && el("span", { className: "rolls" }, field.rolls.map(rollButton));
  }

  #several(slot, field) {
    if (!field.many) {
      return el(
        "div",
        { className: "boxes-of" },
        field.fields.map((cell) => this.field(slot.member(cell.name), cell, `${field.label}: ${cell.label}`)),
      );
    }
    if (["link", "choice"].includes(field.type)) return picks(this, slot, field);
    return (field.all ? everyRow : rows)(this, slot, field);
  }

  // A resource takes the place of a track that counts the same thing, unless the track is in use.
  tracks(section) {
    const ticked = this.character.member(SAVED).member("tracks");
    return section.tracks
      .filter(({ label, isForPaper }) => !isForPaper || Number(ticked.member(label).get()) > 0)
      .map(({ label, length }) => track(this, ticked.member(label), label, length));
  }
}
