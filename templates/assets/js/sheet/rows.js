// Lists on the sheet: rows that the player adds, and tables with a row for every key.
import { button, el } from "../dom.js";
import { _ } from "../words.js";
import { input } from "./boxes.js";

// On a phone, a table with more columns than this gives each row several lines.
const MOST_ACROSS = 3;

function card(form, row, field, number) {
  const label = `${field.label} ${number + 1}`;
  const boxes =
    field.type === "group"
      ? field.fields.map((cell) => form.field(row.member(cell.name), cell, `${label}: ${cell.label}`))
      : el("div", { className: "box full" }, input(form, row, field, label));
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

export function everyRow(form, slot, field) {
  const key = field.fields.find(({ name }) => name === field.key);
  const columns = field.fields.filter((column) => column !== key);
  const line = ([value, label, entry]) => {
    const row = slot.row(key.name, value);
    const name = entry
      ? el("a", { href: form.layout.entries[entry].address, "data-preview": "" }, label)
      : label;
    const cells = columns.map((column) =>
      el(
        "td",
        { className: "short", "data-label": column.label },
        form.cell(row.member(column.name), column, `${label}: ${column.label}`),
      ),
    );
    return el(
      "tr",
      {},
      el("th", { scope: "row", className: "first" }, name, form.rollButtons(field, row)),
      cells,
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
    { className: columns.length > MOST_ACROSS ? "grid-table stacked" : "grid-table" },
    el("thead", {}, head),
    el("tbody", {}, key.options.map(line)),
  );
  const keys = slot.items().map((row) => row.get()[key.name]);
  const isUnmatched = (value, number) =>
    keys.indexOf(value) < number || !key.options.some(([option]) => option === value);
  const unmatched = keys.flatMap((value, number) =>
    isUnmatched(value, number) ? [card(form, slot.item(number), field, number)] : [],
  );
  // Once its key is mended, a row moves into the table with all that it holds.
  for (const one of unmatched) one.addEventListener("change", () => form.draw());
  return [el("div", { className: "grid-frame", tabIndex: 0 }, table), ...unmatched];
}
