// Small controls for numbers. Their limits come from Python.
import { button, el } from "../dom.js";
import { _ } from "../words.js";

export const numberIn = (text) => Number(text.replace("−", "-"));

// A step stops at a limit. A number that is already past it is not pulled back further than the step.
export function stepped(number, by, limit) {
  if (by < 0) return Math.min(number, Math.max(number + by, limit?.low ?? -Infinity));
  return Math.max(number, Math.min(number + by, limit?.high ?? Infinity));
}

export function meter() {
  const fill = el("span");
  const element = el("span", { className: "meter", hidden: true }, fill);
  const show = (share) => {
    element.hidden = !Number.isFinite(share);
    fill.style.width = `${100 * Math.max(0, Math.min(share, 1))}%`;
  };
  return { element, show };
}

// − and + on either side of a box, which also reach the negatives that a phone's keypad lacks.
export function stepper(form, slot, box, label) {
  let limit;
  const now = () => numberIn(box.value || box.placeholder);
  const step = (by) => () => {
    if (Number.isNaN(now())) return box.focus();
    box.value = Math.max(stepped(now(), by, limit), Math.min(limit?.low ?? -Infinity, limit?.high ?? Infinity));
    box.dispatchEvent(new Event("input"));
  };
  const less = button("−", step(-1), { className: "step", tabIndex: -1, ariaLabel: _("Lower {label}", { label }) });
  const more = button("+", step(1), { className: "step", tabIndex: -1, ariaLabel: _("Raise {label}", { label }) });
  form.watch(slot, (state) => {
    ({ limit } = state);
    less.classList.toggle("spent", stepped(now(), -1, limit) === now());
    more.classList.toggle("spent", stepped(now(), 1, limit) === now());
  });
  return el("span", { className: "number-box" }, less, box, more);
}
