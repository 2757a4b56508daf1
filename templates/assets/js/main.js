// Listeners sit on the document, so they also serve pages that Material swaps in without a reload.
import { Calculator } from "./calculator.js";
import { List } from "./lists/list.js";
import { restoreSorting, sortBy } from "./lists/sorting.js";
import { startOffline } from "./offline/page.js";
import { startPreviews } from "./previews.js";
import { rollDice, rollTable } from "./rolls.js";
import { keepPlace } from "./scrolling.js";
import { openSearch, startSearch } from "./search/dialog.js";

const CLICKS = {
  "[data-roll]": rollDice,
  "[data-roll-table]": rollTable,
  "[data-search]": openSearch,
  "[data-sort]": sortBy,
};
const PARTS = {
  ".calculator": (root) => new Calculator(root).start(),
  ".list": (root) => root.querySelector("script") && new List(root).start(),
  ".tree .here": (box) =>
    box.closest(".tree-frame").scrollBy(box.getBoundingClientRect().right + 60 - innerWidth, 0),
  "[data-sheet]": async (root) => new (await import("./sheet/page.js")).SheetPage(root).start(),
  "[data-not-found]": async (root) => (await import("./search/not-found.js")).suggestNames(root),
  ".menu [aria-current]": (link) => link.closest(".md-sidebar__scrollwrap").scrollTo(0, link.offsetTop - innerHeight / 2),
  "[data-game]": startOffline,
};
const started = new WeakSet();

function start() {
  for (const [selector, begin] of Object.entries(PARTS)) {
    for (const root of [...document.querySelectorAll(selector)].filter((one) => !started.has(one))) {
      started.add(root);
      begin(root);
    }
  }
}

document.addEventListener("click", (event) => {
  for (const [selector, act] of Object.entries(CLICKS)) {
    const button = event.target.closest(`button${selector}`);
    if (button) act(button);
  }
});
startSearch();
startPreviews();
start();
restoreSorting();
keepPlace();
document.addEventListener("rules-changed", start);
globalThis.document$?.subscribe(start);
