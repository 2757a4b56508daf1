// Chosen entries side by side: their short values in the kind's order, and then their prose.
import { el, openDialog } from "../dom.js";
import { rulesAt } from "../pages.js";
import { _ } from "../words.js";

const SHORT_VALUES = "dl, .tags, .subtitle";

const rowOf = (label, cells, className = "") =>
  el("tr", { className }, el("th", { scope: "row", className: "first" }, label), cells);

function valueRow(label, values) {
  const cells = values.map((value) => el("td", {}, value || "—"));
  return values.some(Boolean) && rowOf(label, cells, new Set(values).size > 1 ? "differs" : "");
}

async function proseOf({ link }) {
  const entry = (await rulesAt(link)).querySelector(".entry");
  return [...(entry?.children ?? [])].filter((child) => !child.matches(SHORT_VALUES));
}

export async function compare(labels, entries, engine) {
  const names = entries.map(({ link }) => el("th", { scope: "col" }, el("a", { href: link.href }, link.textContent)));
  const rows = labels.map((label, field) => valueRow(label, entries.map(({ values }) => values[field])));
  const head = el("thead", {}, el("tr", {}, el("td", { className: "first" }), names));
  const body = el("tbody", {}, rows);
  const table = el("table", { className: "grid-table" }, head, body);
  const frame = el("div", { className: "grid-frame", tabIndex: 0, "data-engine": engine }, table);
  openDialog("compared", _("Side by side"), el("h2", {}, _("Side by side")), frame);
  try {
    const prose = await Promise.all(entries.map(proseOf));
    const cells = prose.map((blocks) => el("td", { className: "long" }, blocks));
    if (prose.flat().length > 0) body.append(rowOf(_("Description"), cells));
  } catch {
    frame.after(el("p", { className: "status" }, _("Those pages could not be loaded. Check your connection.")));
  }
}
