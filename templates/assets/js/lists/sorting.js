// Sorts rows by the ranks that the build gave their cells. Empty cells stay last.

export function sorted(rows, heading, direction) {
  for (const other of heading.parentElement.children) other.removeAttribute("aria-sort");
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const column = heading.cellIndex;
  const place = (row) => {
    const { rank } = row.cells[column].dataset;
    return rank === undefined ? Number.MAX_SAFE_INTEGER : direction * Number(rank);
  };
  return rows.toSorted((one, other) => place(one) - place(other));
}

export const nextDirection = (heading) => (heading.ariaSort === "ascending" ? -1 : 1);

// For a table within a chapter.
export function sortBy(button) {
  const heading = button.closest("th");
  const [body] = heading.closest("table").tBodies;
  body.append(...sorted([...body.rows], heading, nextDirection(heading)));
}
