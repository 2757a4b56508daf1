// Reading and setting a calculator's controls. What the values mean is left to Python.
import { bare, Matcher } from "./matching.js";

export class Control {
  #matcher;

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

  // Narrows the list, and in a list of one choice picks the best match.
  filter(words) {
    const items = [...this.element.querySelectorAll("option, .boxes label")];
    this.#matcher ??= new Matcher(items, ({ textContent }) => [textContent.trim()]);
    const found = this.#matcher.find(words);
    for (const item of items) item.hidden = found.length > 0 && !found.includes(item);
    if (!this.#is("select") || !words.trim() || found.length === 0) return;
    found[0].selected = true;
  }

  annotate(flag = "", facts = "") {
    this.element.querySelector("[data-flag]").textContent = flag;
    this.element.querySelector("[data-facts]").textContent = facts;
    for (const field of this.fields) field.setAttribute("aria-invalid", Boolean(flag));
  }
}
