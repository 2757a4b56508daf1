// A list's row of filters: a chip that opens each, and a chip that clears each choice.
import { button } from "../dom.js";
import { recall, remember } from "../scrolling.js";
import { _ } from "../words.js";
import { filterFor } from "./filters.js";

export class FilterBar {
  #filters;
  #chosen;

  // Each filter's `rows` holds the places among its options of each row's values.
  constructor(root, filters, onChange) {
    const [panels, openers] = ["[data-filter]", "[data-opens]"].map((one) => [...root.querySelectorAll(one)]);
    this.#chosen = root.querySelector("[data-chosen]");
    this.#chosen.addEventListener("click", onChange);
    this.#filters = filters.map((filter) => {
      const panel = panels.find(({ dataset }) => dataset.filter === filter.name);
      const opener = openers.find(({ dataset }) => dataset.opens === filter.name);
      opener?.addEventListener("click", () => this.#open(panel.hidden ? filter.name : ""));
      return { ...filter, panel, opener, control: filterFor(panel, filter) };
    });
    root.querySelector("[data-more-filters]")?.addEventListener("click", ({ target }) => target.remove());
    this.#open(recall("openFilter"));
  }

  get state() {
    return this.#filters.flatMap(({ control }) => control.state);
  }

  restore(state) {
    for (const { control } of this.#filters) control.restore(state);
    // On a phone the row of chips scrolls, and a choice must not be out of sight.
    const chip = this.#filters.find(({ opener }) => !opener)?.panel.querySelector(".chip:has(:checked)");
    chip?.closest(".chip-rows")?.scrollTo({ left: chip.offsetLeft - (innerWidth - chip.offsetWidth) / 2 });
  }

  // A test of a row's number.
  test() {
    const inUse = this.#filters.filter(({ control }) => control.chips.length > 0);
    const tests = inUse.map(({ control, rows }) => [control.test(), rows]);
    return (number) => tests.every(([passes, rows]) => rows[number].some(passes));
  }

  // A filter with no opener is always in view, and shows its own choices.
  showChosen() {
    const chips = this.#filters
      .filter(({ opener }) => opener)
      .flatMap(({ label, control }) => control.chips.map((chip) => clearingChip(label, chip)));
    this.#chosen.replaceChildren(...chips);
  }

  #open(wanted) {
    for (const { name, panel, opener } of this.#filters.filter((filter) => filter.opener)) {
      panel.hidden = name !== wanted;
      opener.ariaExpanded = name === wanted;
    }
    remember("openFilter", wanted);
  }
}

function clearingChip(field, { value, clear }) {
  const filter = _("{field}: {value}", { field, value });
  return button(filter, clear, { className: "chip chosen", ariaLabel: _("Clear {filter}", { filter }) });
}
