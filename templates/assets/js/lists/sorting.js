// Sorts rows by the ranks that the build gave their cells. Empty cells stay last, and ties stay as
// published, so that the order never depends on how the table was sorted before.
import { recall, remember } from "../scrolling.js";

// A subheading stands above all the rows up to the next, and does not move.
function depthOf(row) {
  return row.matches(".subheading") ? -1 : Number(row.className.match(/\blevel-(\d+)/)?.[1] ?? 0);
}

// Each row with the rows that are nested under it.
function nested(rows) {
  const open = [{ depth: -Infinity, under: [] }];
  for (const row of rows) {
    const branch = { row, depth: depthOf(row), under: [] };
    while (open.at(-1).depth >= branch.depth) open.pop();
    open.at(-1).under.push(branch);
    open.push(branch);
  }
  return open[0].under;
}

// `rows` are in their published order. Nested rows are sorted under their own parent.
export function sorted(rows, heading, direction) {
  for (const other of heading.parentElement.children) other.removeAttribute("aria-sort");
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const column = heading.cellIndex;
  const place = ({ row }) => {
    const rank = row.cells[column]?.dataset.rank;
    return rank === undefined ? Number.MAX_SAFE_INTEGER : direction * Number(rank);
  };
  const flattened = (branches) =>
    branches
      .toSorted((one, other) => place(one) - place(other))
      .flatMap(({ row, under }) => [row, ...flattened(under)]);
  return flattened(nested(rows));
}

export const nextDirection = (heading) => (heading.ariaSort === "ascending" ? -1 : 1);

const publishedRows = new WeakMap();
const sortableTables = () => [...document.querySelectorAll("[data-game] table:has([data-sort])")];

function sortTable(heading, direction) {
  const [body] = heading.closest("table").tBodies;
  if (!publishedRows.has(body)) publishedRows.set(body, [...body.rows]);
  body.append(...sorted(publishedRows.get(body), heading, direction));
}

// For a table within a chapter.
export function sortBy(button) {
  const heading = button.closest("th");
  const [direction, number] = [nextDirection(heading), sortableTables().indexOf(heading.closest("table"))];
  sortTable(heading, direction);
  remember("sortedTables", { ...recall("sortedTables"), [number]: [heading.cellIndex, direction] });
}

// Sorts the tables as the reader left them, after Back.
export function restoreSorting() {
  for (const [number, [column, direction]] of Object.entries(recall("sortedTables") ?? {})) {
    const heading = sortableTables()[number]?.tHead.rows[0].cells[column];
    if (heading) sortTable(heading, direction);
  }
}
