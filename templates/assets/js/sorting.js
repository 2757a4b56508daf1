// Sorts a list by the ranks that the build gave its cells. Empty cells stay last.

export function sortBy(button) {
  const heading = button.closest("th");
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.children) other.removeAttribute("aria-sort");
  heading.ariaSort = direction > 0 ? "ascending" : "descending";

  const [body] = heading.closest("table").tBodies;
  const place = (row) => {
    const { rank } = row.cells[heading.cellIndex].dataset;
    return rank === undefined ? Number.MAX_SAFE_INTEGER : direction * Number(rank);
  };
  body.append(...[...body.rows].toSorted((one, other) => place(one) - place(other)));
}
