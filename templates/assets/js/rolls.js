// Dice in the text and tables roll on a click. The result shows in a tray at the foot of the screen.
import { button, el } from "./dom.js";
import { engineFor, newSeed, startingMessage } from "./engine.js";
import { _, pgettext } from "./words.js";

const result = el("div", { className: "rules roll", ariaLive: "polite" });
const tray = el("aside", { className: "tray md-typeset", ariaLabel: pgettext("noun", "Roll"), tabIndex: 0 }, result);
tray.append(button("×", () => tray.remove(), { className: "close", ariaLabel: _("Close") }));

// Resolves to the rows of tables that came up.
async function rollInTray(source, question) {
  const engine = engineFor(source);
  const host = source.closest("dialog") ?? document.body;
  if (tray.parentElement !== host) host.append(tray);
  if (!engine.ready) result.textContent = startingMessage();
  try {
    const answer = await engine.ask(result, { ask: "roll", seed: newSeed(), ...question });
    if (answer?.flags) result.textContent = Object.values(answer.flags).join(" ");
    else if (answer) result.innerHTML = answer.working ?? answer.problem;
    return answer?.rows ?? [];
  } catch (error) {
    result.textContent = error.message;
    return [];
  }
}

export function rollDice(source) {
  return rollInTray(source, { inputs: { formula: [source.dataset.roll] } });
}

export async function rollTable(source) {
  const rows = await rollInTray(source, { table: source.closest("[data-table]").dataset.table });
  for (const row of document.querySelectorAll("[data-row]")) {
    const table = row.closest("[data-table]").dataset.table;
    const rolled = rows.some(([id, number]) => id === table && String(number) === row.dataset.row);
    row.classList.toggle("rolled", rolled);
  }
  source.closest("[data-table]").querySelector(".rolled")?.scrollIntoView({ block: "nearest" });
}
