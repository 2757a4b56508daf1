// Numbers that run down in play, and the rests that restore them.
import { button, el } from "../dom.js";
import { _ } from "../words.js";
import { flags } from "./boxes.js";
import { meter, numberIn, stepped } from "./numbers.js";
import { changed } from "./slots.js";

export const holdsResource = (field) => field.resets.length > 0 || field.fields.some(holdsResource);

// A resource that is not written is at its start, and so follows its maximum up a level.
export function resource(form, slot, field, label, title = field.label) {
  let limit;
  const now = () => numberIn(String(slot.get() ?? field.default[0] ?? limit?.high));
  const change = (by) => {
    const [before, after] = [now(), stepped(now(), by, limit)];
    if (limit && Number.isNaN(after)) return box.focus();
    if (!limit || after === before) return;
    slot.set(String(after));
    box.value = after;
    const gaps = { label, amount: Math.abs(after - before), value: after };
    form.tell(by < 0 ? _("{label}: down {amount}, to {value}.", gaps) : _("{label}: up {amount}, to {value}.", gaps));
  };
  const box = el("input", {
    type: "text",
    ariaLabel: label,
    autocomplete: "off",
    value: slot.get() ?? "",
    oninput: () => slot.set(box.value),
  });
  const [most, bar, printed] = [el("span", { className: "most" }), meter(), el("span", { className: "printed" })];
  form.watch(slot, (state) => {
    ({ limit } = state);
    const high = limit?.high ?? undefined;
    box.placeholder = field.default[0] ?? high ?? "—";
    box.ariaInvalid = Boolean(state.flag);
    printed.textContent = box.value || box.placeholder;
    most.textContent = high === undefined ? "" : `/ ${high}`;
    element.classList.toggle("unused", high === 0 && !slot.get());
    element.classList.toggle("unknown", Number.isNaN(now()) && !slot.get());
    bar.show(high ? now() / high : undefined);
  });
  const amount = el("input", {
    type: "text",
    inputMode: "numeric",
    placeholder: _("Amount"),
    ariaLabel: _("Amount to change {label} by", { label }),
  });
  const byAmount = (sign) => () => {
    if (!/^\s*\d+\s*$/.test(amount.value)) return amount.focus();
    change(sign * Number(amount.value));
    amount.value = "";
  };
  // Only the first resource, on a wide screen, has room to show its amount all the time.
  const unfold = () => {
    opener.ariaExpanded = opener.ariaExpanded !== "true";
    amount.focus();
  };
  const opener = button("±", unfold, { className: "by-more", ariaExpanded: false, ariaLabel: _("Change {label} by an amount", { label }) });
  const element = el(
    "div",
    { className: "resource" },
    button("−", () => change(-1), { className: "round", ariaLabel: _("Lower {label}", { label }) }),
    el("div", { className: "level" }, el("span", { className: "label" }, title), el("div", {}, box, printed, most), bar.element),
    button("+", () => change(1), { className: "round", ariaLabel: _("Raise {label}", { label }) }),
    opener,
    el(
      "div",
      { className: "by-amount" },
      button(_("Lose"), byAmount(-1), { ariaLabel: _("Lose {label}", { label }) }),
      amount,
      button(_("Gain"), byAmount(1), { ariaLabel: _("Gain {label}", { label }) }),
    ),
    flags(form, slot),
  );
  return element;
}

function restore(owner, fields, rest) {
  for (const field of fields.filter(holdsResource)) {
    const slot = owner.member(field.name);
    if (field.resets.includes(rest)) slot.set(undefined);
    else if (field.type === "group") for (const row of field.many ? slot.items() : [slot]) restore(row, field.fields, rest);
  }
}

const restsOf = (field) => [...field.resets, ...field.fields.flatMap(restsOf)];

// A button for each rest that `fields` name. It restores the whole character, as one change.
export function rests(form, fields) {
  const take = (rest) => {
    const rested = changed(form.character.get(), (copy) => restore(copy, form.fields, rest));
    form.reshape(() => form.character.set(rested));
    form.tell(_("{rest}: done.", { rest }));
  };
  const buttons = [...new Set(fields.flatMap(restsOf))].map((rest) => button(rest, () => take(rest)));
  const rolls = fields.filter(({ resets }) => resets.length > 0).map((field) => form.rollButtons(field, form.character.member(field.name)));
  return buttons.length > 0 && el("div", { className: "rests" }, rolls, buttons);
}
