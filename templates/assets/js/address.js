// A calculator's or list's state in the page's address, so that a link shares it.

// An input that was emptied must still be named, or it would go back to its default.
export const orBlank = (texts) => (texts.length > 0 ? texts : [""]);

export function readAddress(prefix) {
  const query = new URLSearchParams(location.search);
  const keys = [...query.keys()].filter((key) => key.startsWith(prefix));
  return new Map(keys.map((key) => [key.slice(prefix.length), query.getAll(key)]));
}

// A key with no values is taken out.
export function writeAddress(prefix, state) {
  const address = new URL(location.href);
  for (const [key, values] of state) {
    address.searchParams.delete(prefix + key);
    for (const value of values) address.searchParams.append(prefix + key, value);
  }
  history.replaceState(history.state, "", address);
}
