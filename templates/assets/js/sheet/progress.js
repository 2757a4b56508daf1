// How far a character is from ready: its budgets, and the sections with something left to do.
import { button, el } from "../dom.js";
import { _, ngettext } from "../words.js";
import { meter } from "./numbers.js";

const isShort = ({ amount, low }) => low !== null && amount !== null && amount < low;

// The numbers of the sections that hold a blank, a flag or a broken rule.
function unfinished(form, answer) {
  const paths = [
    ...answer.missing,
    ...Object.keys(answer.flags),
    ...Object.keys(answer.limits).filter((path) => isShort(answer.limits[path])),
    ...Object.keys(answer.chosen).filter((path) => form.lacking(answer.chosen[path]) && !form.isOverridden(answer.chosen[path])),
  ];
  const names = new Set(paths.map((path) => path.split(".")[0]));
  const broken = form.layout.requirements.filter((_need, number) => !answer.requirements[number].isMet);
  return [...form.layout.sections.keys()].filter(
    (number) =>
      form.layout.sections[number].fields.some(({ name }) => names.has(name)) ||
      broken.some(({ section }) => section === number),
  );
}

export const titleOf = (section, number) => section.title || _("Part {number}", { number: number + 1 });

export function checklist(form) {
  const element = el("div", { className: "checklist" }, el("strong", {}, _("Checking the rules…")));
  const chip = (number, left) =>
    button([titleOf(form.layout.sections[number], number), left].filter(Boolean).join(": "), () => form.goTo(number), { className: "chip" });
  let shown;
  form.watchAnswer((answer) => {
    const numbers = unfinished(form, answer);
    const unspent = form.layout.requirements
      .map(({ section }, number) => ({ section, ...answer.requirements[number] }))
      .filter(({ section, share }) => (share ?? 1) < 1 && !numbers.includes(section));
    if (shown === JSON.stringify([numbers, unspent])) return;
    shown = JSON.stringify([numbers, unspent]);
    const chips = [...numbers.map((number) => chip(number)), ...unspent.map(({ section, words }) => chip(section, words))];
    const ready = unspent.length > 0 ? _("Ready to play, with more to spend:") : _("Ready to play");
    element.className = numbers.length === 0 ? "checklist ready" : "checklist";
    element.replaceChildren(el("strong", {}, numbers.length > 0 ? _("Still to settle:") : ready), ...chips);
  });
  return element;
}

// A budget is always shown. Any other rule of the kind is shown while it is broken, or if it has no test.
export function requirements(form, sectionNumber) {
  return form.layout.requirements.flatMap(({ text, section, spentIn, isTested }, number) => {
    if (section !== sectionNumber && !spentIn.includes(sectionNumber)) return [];
    const [left, bar] = [el("strong"), meter()];
    const element = el("div", { className: "budget", hidden: true }, el("span", {}, text), left, bar.element);
    form.watchAnswer((answer) => {
      const { isMet, words, share } = answer.requirements[number];
      element.hidden = !words && (section !== sectionNumber || (isTested && isMet));
      element.classList.toggle("broken", !isMet && (share ?? 2) > 1);
      left.textContent = words;
      bar.show(share);
    });
    return [element];
  });
}

// What a list still needs, or has room for.
export function room(form, slot, field) {
  const element = el("small", { className: "room" });
  form.watch(slot, ({ limit, flag, isMissing }) => {
    const { amount = 0, low = null, high = null } = (field.isCounted && limit) || {};
    const wanted = Math.ceil((low ?? Number(isMissing)) - amount);
    element.classList.toggle("flag", Boolean(flag));
    if (flag) element.textContent = flag;
    else if (wanted > 0) element.textContent = ngettext("Choose {number} more.", "Choose {number} more.", wanted, { number: wanted });
    else element.textContent = high === null ? "" : _("{left} left of {all}", { left: Math.floor(high - amount), all: high });
  });
  return element;
}
