// Chosen entries side by side, from their own pages.
import { el, openDialog } from "../dom.js";
import { rulesAt } from "../pages.js";
import { _ } from "../words.js";

function factsOf(rules) {
  const entry = rules.querySelector(".entry");
  const facts = [...entry.querySelectorAll(":scope > .facts > div")].map((fact) => [
    fact.firstChild.textContent,
    [...fact.lastChild.childNodes],
  ]);
  const rest = [...entry.children].filter((child) => !child.matches(".facts"));
  return new Map([...facts, ...(rest.length > 0 ? [["", rest]] : [])]);
}

function table(links, entries) {
  const labels = [...new Set(entries.flatMap((facts) => [...facts.keys()]))].toSorted(
    (one, other) => !one - !other,
  );
  const row = (label) => {
    const cells = entries.map((facts) =>
      el("td", { className: label ? "" : "long" }, facts.get(label) ?? "—"),
    );
    const differs = new Set(cells.map(({ textContent }) => textContent)).size > 1;
    return el(
      "tr",
      { className: differs && label ? "differs" : "" },
      el("th", { scope: "row", className: "first" }, label || _("Description")),
      cells,
    );
  };
  const names = links.map(({ href, textContent }) =>
    el("th", { scope: "col" }, el("a", { href }, textContent)),
  );
  const head = el("thead", {}, el("tr", {}, el("td", { className: "first" }), names));
  return el("table", { className: "grid-table" }, head, el("tbody", {}, labels.map(row)));
}

export async function compare(links, engine) {
  const frame = el("div", { className: "grid-frame", tabIndex: 0, "data-engine": engine }, _("Loading…"));
  openDialog("compared", _("Side by side"), el("h2", {}, _("Side by side")), frame);
  try {
    frame.replaceChildren(table(links, (await Promise.all(links.map(rulesAt))).map(factsOf)));
  } catch {
    frame.textContent = _("Those pages could not be loaded. Check your connection.");
  }
}
