// The controls for one value each. `form` is the Form that they belong to.
import { button, el } from "../dom.js";
import { _ } from "../words.js";

function select(field, value) {
  const fallback = field.options.find(([option]) => option === field.default[0]);
  const options = field.options.map(([option, label]) => new Option(label, option));
  const isKnown = !value || options.some((option) => option.value === value);
  return el(
    "select",
    { value },
    new Option(fallback ? `(${fallback[1]})` : "—", ""),
    options,
    isKnown ? [] : new Option(value),
  );
}

function control(field, value = "") {
  if (["link", "choice"].includes(field.type)) return select(field, value);
  if (field.type === "markdown") return el("textarea", { value, rows: 3 });
  if (field.type === "boolean" && ["", "true", "false"].includes(value)) {
    return el("input", { type: "checkbox", checked: (value || field.default[0]) === "true" });
  }
  // A phone's number pad has no minus sign, so it is left to plain counts.
  const inputMode = field.type === "integer" ? "numeric" : "text";
  return el("input", {
    type: "text",
    value,
    inputMode,
    placeholder: field.default.join(", "),
    autocomplete: "off",
  });
}

export function derived(form, slot, label) {
  const output = el("output", { ariaLabel: label, ariaLive: "off" });
  form.watch(slot, ({ value: [text, isDice] = ["—"] }) => {
    if (output.textContent === text) return;
    output.replaceChildren(isDice ? button(text, null, { className: "dice", "data-roll": text }) : text);
  });
  return output;
}

export function input(form, slot, field, label) {
  if (field.type === "derived") return [derived(form, slot, label)];
  const made = Object.assign(control(field, slot.get()), { ariaLabel: label, name: slot.path().join(".") });
  const printed = el("span", { className: "printed" });
  const show = () =>
    (printed.textContent = made.selectedOptions?.[0].text ?? (made.value || made.placeholder));
  made.addEventListener("input", () => {
    slot.set(made.type === "checkbox" ? String(made.checked) : made.value);
    show();
  });
  show();
  form.watch(slot, ({ flag }) => (made.ariaInvalid = Boolean(flag)));
  return [made, made.type !== "checkbox" && printed, flags(form, slot)];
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
  const size = field.type === "markdown" ? "full" : field.isBrief ? "" : "wide";
  const hint = field.hint && el("small", { className: "hint" }, field.hint);
  return el(
    "div",
    { className: `box ${size}`, title: field.hint ?? "" },
    el("span", { className: "label" }, field.label),
    input(form, slot, field, label),
    hint,
  );
}

export function track(slot, label, length) {
  const boxes = Array.from({ length }, (_box, n) =>
    el("input", { type: "checkbox", ariaLabel: `${label} ${n + 1}` }),
  );
  const show = () => boxes.forEach((one, n) => (one.checked = n < Number(slot.get() ?? 0)));
  const onchange = ({ target }) => {
    slot.set(String(boxes.indexOf(target) + Number(target.checked)));
    show();
  };
  show();
  return el(
    "div",
    { className: "box full" },
    el("span", { className: "label" }, label),
    el("div", { className: "track", onchange }, boxes),
  );
}
