// The controls for one value each. `form` is the Form that they belong to.
import { button, el } from "../dom.js";
import { _ } from "../words.js";
import { entryLine, entryLink, factsOf, offered, optionOf } from "./entries.js";
import { stepper } from "./numbers.js";

// Entries that the character cannot take yet come last, under a heading.
function select(form, field, value) {
  const fallback = optionOf(field, field.default[0]);
  const blank = new Option(fallback?.[1] ?? "—", "");
  const options = offered(form, field).map(([option, label, key]) => ({ key, element: new Option(label, option) }));
  const isOffered = !value || options.some(({ element }) => element.value === value);
  const kept = isOffered ? [] : [new Option(optionOf(field, value)?.[1] ?? value, value)];
  const made = el("select", { value }, blank, options.map(({ element }) => element), kept);
  let shown = "";
  form.watchAnswer(() => {
    const later = options.filter(({ key }) => form.lacking(key));
    const [chosen, keys] = [made.value, String(later.map(({ key }) => key))];
    if (keys === shown) return;
    shown = keys;
    const now = options.filter((option) => !later.includes(option)).map(({ element }) => element);
    const group = later.length > 0 ? [el("optgroup", { label: _("Not yet") }, later.map(({ element }) => element))] : [];
    made.replaceChildren(blank, ...now, ...group, ...kept);
    made.value = chosen;
  });
  return made;
}

function control(form, field, value = "") {
  if (["link", "choice"].includes(field.type)) return select(form, field, value);
  if (field.type === "markdown") return el("textarea", { value, rows: 3 });
  if (field.type === "boolean" && ["", "true", "false"].includes(value)) {
    return el("input", { type: "checkbox", checked: (value || field.default[0]) === "true" });
  }
  // A phone's number pad has no minus sign.
  const inputMode = field.type === "integer" && field.isNeverNegative ? "numeric" : "text";
  return el("input", {
    type: "text",
    value,
    inputMode,
    placeholder: field.default.join(", "),
    autocomplete: "off",
  });
}

// A value that tells nothing, being blank or the one to `omit`, is marked for views that leave it out.
export function derived(form, slot, label, omit) {
  const output = el("output", { ariaLabel: label, ariaLive: "off" });
  form.watch(slot, ({ value: [text, isDice] = ["—"] }) => {
    if (output.textContent === text) return;
    output.classList.toggle("none", text === "—" || text === omit);
    const roll = () => form.rolls.roll(label, { formula: text });
    output.replaceChildren(isDice ? button(text, roll, { className: "dice" }) : text);
  });
  return output;
}

// A computed list of entries, such as what a level brings: each as a link, with its text.
export function linked(form, slot) {
  const list = el("div");
  const line = (key) => {
    const isNew = form.gained.has(key) && el("small", { className: "gained" }, _("Just gained"));
    return entryLine(form, [key, key, key], isNew);
  };
  form.watch(slot, ({ entries = [] }) => {
    if (list.dataset.keys === String(entries)) return;
    list.dataset.keys = entries;
    list.replaceChildren(...(entries.length > 0 ? entries.map(line) : ["—"]));
  });
  return list;
}

function rollButton(form, slot, label) {
  const roll = async () => {
    const answer = await form.rolls.roll(label, { field: slot.path().join(".") });
    if (answer) form.reshape(() => slot.set(answer.value));
  };
  return button(_("Roll"), roll, { className: "action quiet roll-field", ariaLabel: _("Roll {dice}", { dice: label }) });
}

export const isLinkedList = (field) => field.type === "derived" && field.holds === "link" && field.many;
const isWhole = (field) => ["integer", "modifier"].includes(field.type);

// What a formula gives stands in a control until the player enters something else.
function suggest(made, computed = "—") {
  if (made.options) made.options[0].text = computed;
  else made.placeholder = computed === "—" ? "" : computed;
}

// The figures of the entry that is chosen, with a link to the rest.
function chosenEntry(form, slot) {
  const note = el("small", { className: "picked" });
  form.watch(slot, ({ entry: key = "" }) => {
    if (note.dataset.key === key) return;
    note.dataset.key = key;
    const entry = form.layout.entries[key];
    note.replaceChildren(...(entry ? [entryLink(entry), factsOf(entry) && ` · ${factsOf(entry)}`, el("span", { className: "pitch" }, entry.text)] : []));
  });
  return note;
}

export function input(form, slot, field, label) {
  if (isLinkedList(field)) return [linked(form, slot), flags(form, slot)];
  if (field.type === "derived") return [derived(form, slot, label), flags(form, slot)];
  const made = Object.assign(control(form, field, slot.get()), { ariaLabel: label, name: slot.path().join(".") });
  const printed = el("span", { className: "printed" });
  const show = () =>
    (printed.textContent = made.selectedOptions?.[0].text ?? (made.value || made.placeholder));
  made.addEventListener("input", () => {
    slot.set(made.type === "checkbox" ? String(made.checked) : made.value);
    show();
  });
  show();
  form.watch(slot, ({ flag, value: [computed] = [] }) => {
    made.ariaInvalid = Boolean(flag);
    if (field.isSuggested && !slot.get()) suggest(made, computed);
    show();
  });
  const shown = isWhole(field) ? stepper(form, slot, made, label) : made;
  return [shown, made.type !== "checkbox" && printed, field.roll && rollButton(form, slot, label), flags(form, slot)];
}

// Why a value does not fit, or which prerequisites it lacks.
export function flags(form, slot) {
  const note = el("small", { className: "flag" });
  form.watch(slot, ({ flag, isMissing, entry }) => {
    const lacking = entry ? form.lacking(entry) : "";
    const words = flag ?? (lacking ? _("Needs {prerequisites}.", { prerequisites: lacking }) : isMissing ? _("Fill this in.") : "");
    note.classList.toggle("mild", !flag && (!lacking || form.isOverridden(entry)));
    if (note.dataset.words === words + entry) return;
    note.dataset.words = words + entry;
    const onchange = ({ target }) => form.override(entry, target.checked);
    note.replaceChildren(words);
    if (lacking)
      note.append(
        el(
          "label",
          {},
          el("input", { type: "checkbox", checked: form.isOverridden(entry), onchange }),
          _("Allow anyway"),
        ),
      );
  });
  return note;
}

export function box(form, slot, field, label = field.label) {
  const isLong = field.type === "markdown" || isLinkedList(field);
  const size = isLong ? "full" : field.type !== "derived" ? "typed" : field.isBrief ? "" : "wide";
  const hint = field.hint && el("small", { className: "hint" }, field.hint);
  return el(
    "div",
    { className: `box ${size}`, title: field.hint ?? "" },
    el("span", { className: "label" }, field.label),
    input(form, slot, field, label),
    field.type !== "derived" && form.rollButtons(field, slot),
    field.type === "link" && chosenEntry(form, slot),
    hint,
  );
}

// A `length` of 0 stands for a formula, which Python works out.
export function track(form, slot, label, length) {
  const onchange = ({ target }) => {
    slot.set(String([...boxes.children].indexOf(target) + Number(target.checked)));
    show(boxes.children.length);
  };
  const boxes = el("div", { className: "track", onchange });
  const tick = (_box, number) => el("input", { type: "checkbox", ariaLabel: `${label} ${number + 1}` });
  const show = (count) => {
    if (boxes.children.length !== count) boxes.replaceChildren(...Array.from({ length: count }, tick));
    for (const [number, one] of [...boxes.children].entries()) one.checked = number < Number(slot.get() ?? 0);
  };
  show(length);
  form.watchAnswer(({ tracks }) => show(tracks[label] ?? length));
  return el("div", { className: "box full" }, el("span", { className: "label" }, label), boxes);
}
