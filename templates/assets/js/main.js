// Listeners sit on the document, so they also serve pages that Material swaps in without a reload.
import { Calculator } from "./calculator.js";
import { rollDice, rollTable } from "./rolls.js";
import { sortBy } from "./sorting.js";

const CLICKS = { "[data-roll]": rollDice, "[data-roll-table]": rollTable, "[data-sort]": sortBy };

document.addEventListener("click", (event) => {
  for (const [selector, act] of Object.entries(CLICKS)) {
    const button = event.target.closest(`button${selector}`);
    if (button) act(button);
  }
});

function start() {
  for (const root of document.querySelectorAll(".calculator:not(.started)")) {
    new Calculator(root).start();
  }
  const sheet = document.querySelector("[data-sheet]:not(.started)");
  if (sheet) import("./sheet/page.js").then(({ startSheet }) => startSheet(sheet));
}

start();
globalThis.document$?.subscribe(start);
