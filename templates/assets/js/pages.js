// Another page's rules, fetched to be shown on this one.
const fetched = new Map();

async function load(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`error ${response.status}`);
  const rules = new DOMParser()
    .parseFromString(await response.text(), "text/html")
    .querySelector("[data-game]");
  for (const name of ["href", "src"]) {
    for (const element of rules.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, new URL(element.getAttribute(name), address));
    }
  }
  rules.dataset.engine = new URL(rules.dataset.engine, address);
  return rules;
}

export async function rulesAt(link) {
  const address = link.origin + link.pathname;
  if (!fetched.has(address)) fetched.set(address, load(address));
  try {
    return (await fetched.get(address)).cloneNode(true);
  } catch (error) {
    fetched.delete(address);
    throw error;
  }
}
