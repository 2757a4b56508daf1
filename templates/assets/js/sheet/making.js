// The views in which a character is made: the whole sheet, and one section at a time.
import { button, el } from "../dom.js";
import { _ } from "../words.js";
import { box } from "./boxes.js";
import { contents } from "./contents.js";
import { checklist, requirements, titleOf } from "./progress.js";
import { SAVED } from "./storage.js";
import { unmatchedIn } from "./unmatched.js";

const PLAIN = { default: [], resets: [], fields: [], rolls: [] };
const NOTES = { ...PLAIN, label: "", type: "markdown" };
const nameField = () => ({ ...PLAIN, name: "name", label: _("Name"), type: "text" });

const nameBox = (form) => el("div", { className: "boxes-of named" }, form.field(form.character.member("name"), nameField()));

function section(form, number) {
  const { title, fields, hasNotes } = form.layout.sections[number];
  const notes = form.character.member(SAVED).member("notes").member(title || String(number));
  const boxes = [
    ...fields.map((field) => form.field(form.character.member(field.name), field)),
    ...form.tracks(form.layout.sections[number]),
    hasNotes && box(form, notes, NOTES, title || _("Notes")),
  ];
  const isAlone = title && boxes.filter(Boolean).length === 1 && fields[0]?.many;
  return el(
    "section",
    { className: isAlone ? "alone" : "", "data-section": number },
    title && el("h2", {}, title),
    el("div", { className: "budgets" }, requirements(form, number)),
    el("div", { className: "boxes-of" }, boxes),
  );
}

function keptValues(form) {
  const notes = form.character.member(SAVED).member("notes");
  const titles = form.layout.sections.flatMap(({ title, hasNotes }, number) => (hasNotes ? [title || String(number)] : []));
  const line = ([slot, reason]) => {
    const [path, value] = [slot.path().join(" › "), slot.get()];
    const words = `${path}: ${typeof value === "string" ? value : JSON.stringify(value)}`;
    const text = el("span", {}, words, el("small", { className: "flag" }, reason));
    return el("div", { className: "pick" }, text, form.remover(slot, path));
  };
  const labels = form.layout.sections.flatMap(({ tracks }) => tracks.map(({ label }) => label));
  const found = [
    ...unmatchedIn(form.character, [nameField(), ...form.fields], [SAVED]),
    ...unmatchedIn(notes, [], titles),
    ...unmatchedIn(form.character.member(SAVED).member("tracks"), [], labels),
  ];
  return found.length > 0 && el("section", { className: "unmatched" }, el("h2", {}, _("Kept values")), found.map(line));
}

export function calculators(form) {
  const links = form.layout.calculators.map(({ name, address }) =>
    el("a", { href: `${address}?sheet.of=${form.id}`, className: "chip" }, name),
  );
  const heading = el("summary", {}, _("Calculate with this sheet"));
  return links.length > 0 && el("details", { className: "fold calculate" }, heading, el("div", { className: "rolls" }, links));
}

const placeOf = (form, number) => ({ title: titleOf(form.layout.sections[number], number), go: () => form.goTo(number) });

export function sheetView(form) {
  const sections = form.layout.sections.map((_section, number) => section(form, number));
  return [checklist(form), contents(sections.map((_section, number) => placeOf(form, number))), nameBox(form), keptValues(form), ...sections, calculators(form)];
}

// Sections that hold only computed values ask nothing of the player, and are no step.
export function guideView(form) {
  const { sections } = form.layout;
  const asks = (number) => sections[number].fields.some(({ type, many }) => type !== "derived" || many);
  const steps = [...sections.keys()].filter((number) => number === 0 || number === form.step || asks(number));
  const at = steps.indexOf(form.step);
  const onward =
    at < steps.length - 1
      ? button(_("Next"), () => form.goTo(steps[at + 1]), { className: "action" })
      : button(_("Start playing"), () => form.showView("play"), { className: "action" });
  const count = el("span", {}, _("Step {number} of {all}", { number: at + 1, all: steps.length }));
  const back = button(_("Back"), () => form.goTo(steps[at - 1]), { disabled: at === 0 });
  const named = contents(steps.map((number) => Object.assign(placeOf(form, number), { isCurrent: number === form.step })));
  return [named, at === 0 && nameBox(form), section(form, form.step), checklist(form), el("div", { className: "steps-bar" }, back, count, onward)];
}
