// Dice in the text and tables roll on a click. The result shows in a tray at the foot of the screen.
import { engineFor, STARTING } from "./engine.js";

function tray() {
  const existing = document.querySelector(".tray");
  if (existing) return existing;
  const made = Object.assign(document.createElement("aside"), { className: "tray md-typeset" });
  const close = Object.assign(document.createElement("button"), { textContent: "×", ariaLabel: "Close" });
  close.addEventListener("click", () => made.remove());
  made.append(close, Object.assign(document.createElement("div"), { className: "rules roll", ariaLive: "polite" }));
  return document.body.appendChild(made);
}

async function roll(button, question) {
  const engine = engineFor(button);
  const result = tray().querySelector(".roll");
  result.style.cssText = button.closest(".rules").style.cssText;
  if (!engine.ready) result.textContent = STARTING;
  try {
    const answer = await engine.ask(result, { ask: "roll", ...question });
    if (answer) result.innerHTML = answer.working ?? answer.problem;
    return answer?.rows ?? [];
  } catch (error) {
    result.textContent = error.message;
    return [];
  }
}

export function rollDice(button) {
  return roll(button, { inputs: { formula: [button.dataset.roll] } });
}

export async function rollTable(button) {
  const rows = await roll(button, { table: button.closest("[data-table]").dataset.table });
  for (const row of document.querySelectorAll("[data-row]")) {
    const table = row.closest("[data-table]").dataset.table;
    const rolled = rows.some(([id, number]) => id === table && String(number) === row.dataset.row);
    row.classList.toggle("rolled", rolled);
  }
  button.closest("[data-table]").querySelector(".rolled")?.scrollIntoView({ block: "nearest" });
}
