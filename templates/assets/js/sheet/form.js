// One character's form. Every value that follows from a rule comes from Python.
import { orBlank } from "../address.js";
import { button, el } from "../dom.js";
import { rollInTray } from "../rolls.js";
import { _ } from "../words.js";
import { box, input, track } from "./boxes.js";
import { picks } from "./picks.js";
import { everyRow, rows } from "./rows.js";
import { SAVED } from "./storage.js";
import { listOf } from "./slots.js";
import { hasItsShape, unmatchedIn } from "./unmatched.js";

const nameField = () => ({ name: "name", label: _("Name"), type: "text", default: [] });
const NOTES = { label: "", type: "markdown", default: [] };

export class Form {
  element = el("div");
  #id;
  #character;
  #watchers = [];
  #answer;

  constructor(layout, id, character) {
    this.layout = layout;
    this.#id = id;
    this.#character = character;
    this.draw();
  }

  get hasAnswer() {
    return Boolean(this.#answer);
  }

  get #overrides() {
    return this.#character.member(SAVED).member("overrides");
  }

  // The reader keeps their place: the same folds stay open, and the same control has the focus.
  draw() {
    const all = (selector) => [...this.element.querySelectorAll(selector)];
    const [open, focused] = [all("details").map((fold) => fold.open), document.activeElement?.ariaLabel];
    this.#watchers = [];
    const name = el("div", { className: "boxes-of named" }, this.field(this.#character.member("name"), nameField()));
    const sections = this.layout.sections.map((section, number) => this.#section(section, number));
    this.element.replaceChildren(...[name, this.#unmatched(), ...sections, this.#calculators()].filter(Boolean));
    for (const [number, fold] of all("details").entries()) fold.open = open[number];
    if (this.#answer) this.show(this.#answer);
    if (focused)
      all("[aria-label]")
        .find(({ ariaLabel }) => ariaLabel === focused)
        ?.focus({ preventScroll: true });
  }

  reshape(change) {
    change();
    this.draw();
  }

  watch(slot, show) {
    this.#watchers.push([slot, show]);
  }

  show(answer) {
    this.#answer = answer;
    const [values, flags, chosen] = [answer.derived, answer.flags, answer.chosen].map(
      (map) => new Map(Object.entries(map)),
    );
    for (const [slot, show] of this.#watchers) {
      const path = slot.path().join(".");
      show({
        value: values.get(path),
        flag: flags.get(path),
        entry: chosen.get(path),
        isMissing: answer.missing.includes(path),
      });
    }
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

  remover(slot, label) {
    return button("×", () => this.reshape(() => slot.set(undefined)), {
      className: "remove",
      ariaLabel: _("Remove {name}", { name: label }),
    });
  }

  // A value of the wrong shape gets no control, which would overwrite it. It is listed with the unmatched values.
  field(slot, field, label = field.label) {
    if (field.type !== "derived" && !hasItsShape(field, slot.get())) return undefined;
    if (field.type === "derived" || (!field.many && field.type !== "group"))
      return box(this, slot, field, label);
    return el(
      "div",
      { className: "box full" },
      el("span", { className: "label" }, field.label),
      this.#several(slot, field),
    );
  }

  cell(slot, field, label) {
    const isPlain =
      field.type === "derived" || (!field.many && field.type !== "group" && hasItsShape(field, slot.get()));
    return isPlain ? input(this, slot, field, label) : this.field(slot, field, label);
  }

  rollButtons(field, row) {
    const roll = ({ id, name, address }, source) => {
      const note = ({ inputs }) => {
        const given = Object.entries(inputs ?? {}).flatMap(([key, texts]) =>
          orBlank(texts).map((text) => [key, text]),
        );
        return el(
          "a",
          { href: `${address}?${new URLSearchParams(given)}` },
          _("Open {name}, to set the rest or see the odds", { name }),
        );
      };
      rollInTray(source, { mechanic: id, character: this.#character.get(), row: row.path() }, note);
    };
    const buttons = field.rolls.map((mechanic) =>
      button(mechanic.name, ({ target }) => roll(mechanic, target), { className: "dice" }),
    );
    return buttons.length > 0 && el("span", { className: "rolls" }, buttons);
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

  #section({ title, fields, tracks, hasNotes }, number) {
    const extra = (group, name) => this.#character.member(SAVED).member(group).member(name);
    const boxes = [
      ...fields.map((field) => this.field(this.#character.member(field.name), field)),
      ...tracks.map(([label, length]) => track(extra("tracks", label), label, length)),
      hasNotes && box(this, extra("notes", title || String(number)), NOTES, title || _("Notes")),
    ];
    const isAlone = title && boxes.filter(Boolean).length === 1 && fields[0]?.many;
    return el(
      "section",
      { className: isAlone ? "alone" : "" },
      title && el("h2", {}, title),
      el("div", { className: "boxes-of" }, boxes),
    );
  }

  #unmatched() {
    const fields = [nameField(), ...this.layout.sections.flatMap((section) => section.fields)];
    const notes = this.#character.member(SAVED).member("notes");
    const titles = this.layout.sections.flatMap(({ title, hasNotes }, number) =>
      hasNotes ? [title || String(number)] : [],
    );
    const lines = [...unmatchedIn(this.#character, fields, [SAVED]), ...unmatchedIn(notes, [], titles)].map(
      ([slot, reason]) => {
        const [path, value] = [slot.path().join(" › "), slot.get()];
        const words = `${path}: ${typeof value === "string" ? value : JSON.stringify(value)}`;
        return el(
          "div",
          { className: "pick" },
          el("span", {}, words, el("small", { className: "flag" }, reason)),
          this.remover(slot, path),
        );
      },
    );
    return lines.length > 0 && el("section", { className: "unmatched" }, el("h2", {}, _("Kept values")), lines);
  }

  #calculators() {
    const links = this.layout.calculators.map(({ name, address }) =>
      el("a", { href: `${address}?sheet.of=${this.#id}`, className: "chip" }, name),
    );
    return (
      links.length > 0 &&
      el(
        "section",
        { className: "calculate" },
        el("h2", {}, _("Calculate with this sheet")),
        el("div", { className: "rolls" }, links),
      )
    );
  }
}
