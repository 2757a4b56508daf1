// What the page remembers beside the characters. None of it matters enough to report its loss.
const keyOf = (name) => `rulebinder sheet ${location.pathname} ${name}`;

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name))) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // The storage is full or blocked, which saving a character reports.
  }
}
