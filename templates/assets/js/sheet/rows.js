// Lists on the sheet: rows that the player adds, and tables with a row for every key.
import { button, el } from "../dom.js";
import { _ } from "../words.js";
import { input } from "./boxes.js";
import { labelOf, offered, optionLink } from "./entries.js";

// On a phone, a table with more columns than this gives each row several lines.
const MOST_ACROSS = 3;

// A row is called by its key, or else by the first thing that was chosen or written in it.
export const namingCell = (field) =>
  field.fields.find(({ name, type }) => (field.key ? name === field.key : ["link", "choice", "text"].includes(type)));

export function rowName(field, row) {
  if (!field.many) return field.label;
  if (field.type !== "group") return labelOf(field, row.get());
  const named = namingCell(field);
  return (named && labelOf(named, row.member(named.name).get())) || field.label;
}

// What the player enters comes first, then what follows from it. Hidden fields are folded away.
function cells(form, row, field, label) {
  const boxes = (test) => field.fields.filter(test).map((cell) => form.field(row.member(cell.name), cell, `${label}: ${cell.label}`));
  const minor = boxes(({ isMinor }) => isMinor);
  const more = el("details", { className: "fold" }, el("summary", {}, _("More")), el("div", { className: "boxes-of" }, minor));
  return [
    ...boxes(({ type, isMinor }) => type !== "derived" && !isMinor),
    el("div", { className: "worked-out" }, boxes(({ type }) => type === "derived")),
    minor.length > 0 && more,
  ];
}

function card(form, row, field, number) {
  const label = `${field.label} ${number + 1}`;
  const boxes = field.type === "group" ? cells(form, row, field, label) : el("div", { className: "box full" }, input(form, row, field, label));
  return el(
    "div",
    { className: "card" },
    el("div", { className: "boxes-of" }, boxes, form.rollButtons(field, row)),
    form.remover(row, label),
  );
}

export function rows(form, slot, field) {
  const add = button(_("Add to {list}", { list: field.label }), () =>
    form.reshape(() => slot.push(field.type === "group" ? {} : "")),
  );
  return [...slot.items().map((row, number) => card(form, row, field, number)), add];
}

// Why + does nothing.
function limitNote(form, slot) {
  const note = el("small", { className: "at-limit", hidden: true }, _("at its limit"));
  form.watch(slot, ({ limit }) => (note.hidden = !(limit?.high > 0 && limit.amount === limit.high)));
  return note;
}

export function everyRow(form, slot, field) {
  const key = field.fields.find(({ name }) => name === field.key);
  const isWanted = ({ name, type }) => type !== "derived" || field.columns.length === 0 || field.columns.includes(name);
  const columns = field.fields.filter((column) => column !== key && isWanted(column));
  const typed = columns.filter(({ type }) => type !== "derived");
  const options = offered(form, key);
  const line = (option) => {
    const [value, label] = option;
    const row = slot.row(key.name, value);
    const boxes = columns.map((column) =>
      el(
        "td",
        { className: "short", "data-label": column.label },
        form.cell(row.member(column.name), column, `${label}: ${column.label}`),
      ),
    );
    return el(
      "tr",
      {},
      el("th", { scope: "row", className: "first" }, optionLink(form, option), typed.length === 1 && limitNote(form, row.member(typed[0].name))),
      boxes,
    );
  };
  const head = el(
    "tr",
    {},
    [key, ...columns].map((column) =>
      el("th", { scope: "col", className: column === key ? "first" : "short" }, column.label),
    ),
  );
  const table = el(
    "table",
    { className: ["grid-table", columns.length > MOST_ACROSS && "stacked", typed.length === 1 && "one-typed"].filter(Boolean).join(" ") },
    el("thead", {}, head),
    el("tbody", {}, options.map(line)),
  );
  const keys = slot.items().map((row) => row.get()[key.name]);
  const isUnmatched = (value, number) =>
    keys.indexOf(value) < number || !options.some(([option]) => option === value);
  const unmatched = keys.flatMap((value, number) =>
    isUnmatched(value, number) ? [card(form, slot.item(number), field, number)] : [],
  );
  // Once its key is mended, a row moves into the table with all that it holds.
  for (const one of unmatched) one.addEventListener("change", () => form.draw());
  return [el("div", { className: "grid-frame", tabIndex: 0 }, table), ...unmatched];
}
