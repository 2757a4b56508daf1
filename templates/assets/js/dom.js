// Making elements. Strings always go in as text, never as markup.
import { _ } from "./words.js";

export const SITE = new URL("../../", import.meta.url);

// A key with a hyphen is an attribute, and any other is a property.
export function el(tag, settings = {}, ...children) {
  const made = document.createElement(tag);
  made.append(...children.flat().filter((child) => child || child === 0));
  for (const [key, value] of Object.entries(settings)) {
    if (key.includes("-")) made.setAttribute(key, value);
    else made[key] = value;
  }
  return made;
}

export function button(label, onclick, settings = {}) {
  return el("button", { type: "button", className: "action quiet", onclick, ...settings }, label);
}

// Opens a modal dialog, which is taken off the page when it closes.
export function openDialog(className, label, ...children) {
  const close = button("×", () => dialog.close(), { className: "close", ariaLabel: _("Close") });
  const dialog = el(
    "dialog",
    { className: `${className} md-typeset`, ariaLabel: label },
    el("div", { className: "rules" }, children, close),
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export async function fetchOk(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address} gave error ${response.status}`);
  return response;
}

export const currentGame = () => document.querySelector("[data-game]")?.dataset.game ?? "";
export const folderOf = (game) => new URL(`${encodeURIComponent(game)}/`, SITE);
