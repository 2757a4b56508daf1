// Reading and setting a calculator's controls. What the values mean is left to Python.
import { bare, Matcher } from "./matching.js";
import { _ } from "./words.js";

const namesOf = (item) => [item.textContent.trim(), ...JSON.parse(item.dataset.aliases ?? "[]")];

export class Control {
  #matcher;
  #beforeFinding;

  constructor(element) {
    this.element = element;
    this.name = element.dataset.control;
    this.fields = [...element.querySelectorAll("[name]")];
    this.initial = this.#asPublished();
  }

  // On a slow connection, a reader can type before this script has arrived.
  #asPublished() {
    const [field] = this.fields;
    if (this.#is("boxes")) return this.fields.filter((box) => box.defaultChecked).map((box) => box.value);
    if (this.#is("checkbox")) return [String(field.defaultChecked)];
    if (this.#is("select")) return [field.querySelector("[selected]")?.value ?? ""];
    return field.defaultValue.split("\n");
  }

  get isChanged() {
    return JSON.stringify(this.read()) !== JSON.stringify(this.initial);
  }

  #is(widget) {
    return this.element.classList.contains(`control-${widget}`);
  }

  read() {
    const [field] = this.fields;
    if (this.#is("boxes")) return this.fields.filter((box) => box.checked).map((box) => box.value);
    if (this.#is("checkbox")) return [String(field.checked)];
    if (this.#is("lines")) return field.value.split("\n");
    // A number box reports what it cannot read as empty, which an optional input would accept.
    return [field.validity.badInput ? "?" : field.value];
  }

  write(texts) {
    const [field] = this.fields;
    if (this.#is("boxes")) {
      for (const box of this.fields) box.checked = texts.includes(box.value);
    } else if (this.#is("checkbox")) {
      field.checked = texts[0] === "true";
    } else if (this.#is("select")) {
      const named = [...field.options].find((option) => bare(option.text) === bare(texts[0] ?? ""));
      field.value = texts[0] ?? "";
      if (field.selectedIndex < 0 && named) named.selected = true;
    } else {
      field.value = texts.join("\n");
    }
  }

  step(by) {
    const [field] = this.fields;
    if (by > 0) field.stepUp();
    else field.stepDown();
  }

  // Its label and value, for the heading of a folded group.
  get summary() {
    const [field] = this.fields;
    const label = this.element.querySelector("legend, label > span").textContent;
    if (this.#is("checkbox") && field.checked) return label;
    if (this.#is("boxes") || this.#is("lines")) return label;
    if (this.#is("checkbox")) return _("{input}: {value}", { input: label, value: _("no") });
    return _("{input}: {value}", { input: label, value: field.selectedOptions?.[0]?.text ?? field.value });
  }

  // Narrows the list, and in a list of one choice picks the best match.
  filter(words) {
    const items = [...this.element.querySelectorAll("option, .boxes label")];
    this.#matcher ??= new Matcher(items, namesOf);
    const found = this.#matcher.find(words);
    for (const item of items) item.hidden = found.length > 0 && !found.includes(item);
    const [best] = found;
    let message = best ? "" : _("No match for “{words}”.", { words });
    if (words.trim() && best?.disabled) message = _("{entry} cannot be used here.", { entry: best.text });
    this.element.querySelector("[data-unfound]").textContent = message;
    if (!this.#is("select")) return;
    if (!words.trim()) {
      this.#beforeFinding = undefined;
      return;
    }
    // The first letters of a name that is not there may have picked something else on the way.
    this.#beforeFinding ??= this.read();
    if (message) this.write(this.#beforeFinding);
    else best.selected = true;
  }

  refuse(values = []) {
    for (const option of this.element.querySelectorAll("option, .boxes input")) {
      option.disabled = values.includes(option.value);
    }
    if (this.#is("checkbox")) this.fields[0].disabled = values.length > 0;
  }

  annotate(flag = "", facts = "") {
    this.element.querySelector("[data-flag]").textContent = flag;
    this.element.querySelector("[data-facts]").textContent = facts;
    for (const field of this.fields) field.setAttribute("aria-invalid", Boolean(flag));
    if (flag) this.element.closest(".input-group")?.setAttribute("open", "");
  }
}

// A folded group's heading names the inputs within that were changed, or else stays as published.
export function summariseGroups(root, controls) {
  for (const summary of root.querySelectorAll("[data-summary]")) {
    const changed = controls.filter((one) => one.isChanged && summary.closest("details").contains(one.element));
    summary.dataset.summary ||= summary.textContent;
    summary.textContent = changed.map((control) => control.summary).join(", ") || summary.dataset.summary;
    summary.classList.toggle("changed", changed.length > 0);
  }
}
