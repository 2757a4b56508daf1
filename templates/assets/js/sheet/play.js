// The sheet at the table: resources and rolls first, then the numbers to look up, then the log.
import { el } from "../dom.js";
import { _ } from "../words.js";
import { box, derived } from "./boxes.js";
import { holdsResource, rests } from "./resources.js";
import { hasItsShape } from "./unmatched.js";

const MOST_FIGURES = 3;

const labelOf = (field, value) => field.options.find(([option]) => option === value)?.[1] ?? value;

// A row is called by its key, or else by the first thing that was chosen or written in it.
export function rowName(field, row) {
  if (field.type !== "group") return labelOf(field, row.get());
  const named = field.fields.find(({ name, type }) => (field.key ? name === field.key : ["link", "choice", "text"].includes(type)));
  return (named && labelOf(named, row.member(named.name).get())) || field.label;
}

function rowLine(form, field, row) {
  const name = rowName(field, row);
  const telling = field.fields.filter(({ holds }) => ["modifier", "dice"].includes(holds));
  const numbers = telling.length > 0 ? telling : field.fields.filter(({ holds }) => holds === "integer").slice(-1);
  const figure = (cell) => {
    const slot = row.member(cell.name);
    const value = cell.type === "derived" ? derived(form, slot, `${name}: ${cell.label}`) : el("b", {}, slot.get() ?? cell.default[0] ?? "—");
    return el("span", {}, `${cell.label} `, value);
  };
  const figures = el("small", { className: "figures" }, numbers.slice(0, MOST_FIGURES).map(figure));
  return el("div", { className: "pick" }, el("span", {}, el("strong", {}, name), figures), form.rollButtons(field, row));
}

function rollable(form, field) {
  const slot = form.character.member(field.name);
  if (!hasItsShape(field, slot.get())) return undefined;
  const key = field.fields.find(({ name }) => name === field.key);
  const rows = field.all ? key.options.map(([value]) => slot.row(key.name, value)) : slot.items();
  const list = el("div", { className: "panel" }, rows.map((row) => rowLine(form, field, row)));
  if (!field.all) return rows.length > 0 && el("section", {}, el("h2", {}, field.label), list);
  return el("details", { className: "fold" }, el("summary", {}, field.label), list);
}

export function playView(form) {
  const edit = (field) => form.field(form.character.member(field.name), field);
  const resources = form.fields.filter(holdsResource);
  const lists = form.fields.filter((field) => field.rolls.length > 0).toSorted((one, other) => Number(one.all) - Number(other.all));
  const figures = form.fields.filter(({ type }) => type === "derived");
  const tracks = form.layout.sections.flatMap((section) => form.tracks(section));
  return [
    el("div", { className: "boxes-of" }, resources.filter(({ many }) => !many).map(edit), tracks),
    ...lists.map((field) => rollable(form, field)),
    el("div", { className: "boxes-of" }, resources.filter(({ many }) => many).map(edit)),
    rests(form, resources),
    el("div", { className: "boxes-of tiles" }, figures.map((field) => box(form, form.character.member(field.name), field))),
    el("section", { className: "rolled" }, el("h2", {}, _("Rolls")), form.rolls.log),
  ];
}
