// The head of the page: who the character is, and the tools for choosing, adding and keeping one.
import { button, el } from "../dom.js";
import { _ } from "../words.js";
import { drawn, firstEmblem, keysIn, labelOf } from "./entries.js";
import { nameOf } from "./storage.js";

// A character's emblem and name, over a line such as "Paladin · Squire · Level 2".
export function heading(layout, character) {
  const fields = layout.sections.flatMap((section) => section.fields);
  const shown = layout.subtitle.flatMap((name) => fields.filter((field) => field.name === name && field.holds !== "boolean"));
  const words = (field) => {
    const values = [character[field.name] ?? field.default].flat().filter((value) => typeof value === "string");
    const labels = values.map((value) => labelOf(field, value)).join(", ");
    return labels && field.isBrief ? `${field.label} ${labels}` : labels;
  };
  const subtitle = el("small", {}, shown.map(words).filter(Boolean).join(" · "));
  return [
    drawn(firstEmblem(layout, keysIn(shown, character)) ?? layout.emblem, "seal"),
    el("span", { className: "called" }, el("strong", {}, nameOf(character)), subtitle),
  ].filter(Boolean);
}

export class Toolbar {
  element;
  #layout;
  #heading = el("span", { className: "who" });
  #state = el("span", { className: "saved" });
  #chooser;
  // On a phone the tools wait behind this button.
  #menu = button("⋯", () => this.#unfold(this.#menu.ariaExpanded !== "true"), { className: "sheet-menu", ariaLabel: _("Characters and files") });

  // `actions` holds a function for each tool.
  constructor(layout, actions) {
    const { readyMade } = layout;
    this.#layout = layout;
    const tool = (label, action, settings) => button(label, () => this.#use(action), settings);
    const picked = (action) => ({ target }) => this.#use(() => action(target));
    const file = el("input", { type: "file", hidden: true, ariaLabel: _("File to import"), onchange: picked(actions.importFrom) });
    const copy = (select) => {
      if (select.value) actions.copy(readyMade[select.value]);
      select.value = "";
    };
    const copier = el(
      "select",
      { ariaLabel: _("Start from a ready-made character"), onchange: picked(copy) },
      new Option(_("Start from…"), ""),
      readyMade.map(({ name }, number) => new Option(name, number)),
    );
    this.#chooser = el("select", { className: "chooser", ariaLabel: _("Your characters"), onchange: picked(({ value }) => actions.open(value)) });
    const adding = [tool(_("New"), actions.make, { className: "action" }), readyMade.length > 0 && copier, tool(_("Import"), () => file.click()), file];
    const keeping = [tool(_("Share"), actions.share), tool(_("Export"), actions.export), tool(_("Print"), () => print()), tool(_("Delete"), actions.delete)];
    this.element = el(
      "div",
      { className: "toolbar" },
      el("div", { className: "sheet-head" }, this.#heading, this.#state, this.#menu),
      el("div", { className: "tools" }, this.#chooser, adding),
      el("div", { className: "tools keeping" }, keeping),
    );
    this.#unfold(false);
  }

  // `characters` are pairs of an id and a character, and `id` is the one that is open, if any is.
  show(characters, id, isSaved) {
    const options = characters.map(([one, character]) => new Option(nameOf(character), one, false, one === id));
    this.#chooser.replaceChildren(...options);
    this.element.classList.toggle("empty", !id);
    const [, open] = characters.find(([one]) => one === id) ?? [];
    this.#heading.replaceChildren(...(open ? heading(this.#layout, open) : []));
    this.#state.textContent = isSaved ? _("Saved") : _("Not saved");
  }

  #use(action) {
    this.#unfold(false);
    action();
  }

  #unfold(isOpen) {
    this.#menu.ariaExpanded = isOpen;
  }
}
