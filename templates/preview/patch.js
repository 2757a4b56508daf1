// Changing only the blocks that an edit changed, which is far quicker than reloading.
const RULES = "[data-game]";
const OUR_SCRIPTS = '[data-look], [src$="assets/js/main.js"], [src*="assets/javascripts/bundle."]';

// This page as the server has it now: its blocks, and everything around them.
export async function fetchPage() {
  const response = await fetch(location.href).catch(() => undefined);
  if (!response?.ok) return undefined;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [rules, script] = [page.querySelector(RULES), page.querySelector("[data-build]")];
  if (!rules) return undefined;
  const [blocks, { build }] = [[...rules.children], script.dataset];
  rules.replaceChildren();
  delete script.dataset.build;
  return { blocks, surroundings: page.documentElement, build };
}

// False if the page must be reloaded instead.
export function patch(before, after) {
  const rules = document.querySelector(RULES);
  const onScreen = [...rules.children];
  // A project's own scripts, such as one that typesets maths, expect to see a page load.
  if (after.surroundings.querySelector(`script[src]:not(${OUR_SCRIPTS})`)) return false;
  if (!before.surroundings.isEqualNode(after.surroundings)) return false;
  if (onScreen.length !== before.blocks.length) return false;
  if (!document.dispatchEvent(new Event("rules-changing", { cancelable: true }))) return false;
  const start = countSame(before.blocks, after.blocks);
  const end = countSame(before.blocks.slice(start).toReversed(), after.blocks.slice(start).toReversed());
  const changed = after.blocks.slice(start, after.blocks.length - end);
  for (const block of changed)
    rules.insertBefore(document.importNode(block, true), onScreen[start] ?? null);
  for (const block of onScreen.slice(start, onScreen.length - end)) block.remove();
  document.dispatchEvent(new Event("rules-changed"));
  return true;
}

// How many blocks at the start are the same in both.
function countSame(some, others) {
  const first = some.findIndex((block, place) => !block.isEqualNode(others[place] ?? null));
  return first < 0 ? some.length : first;
}
