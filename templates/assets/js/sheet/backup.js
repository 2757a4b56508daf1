// A browser may erase a site's storage: Safari does after seven days without a visit.
import { button, el } from "../dom.js";
import { _ } from "../words.js";
import { exportCharacter } from "./files.js";
import { recall, remember } from "./memory.js";

export class Backup {
  element = el("p", { className: "backup" });
  #isPersistent;

  export(id, character) {
    exportCharacter(character);
    remember(`exported ${id}`, { time: Date.now(), text: JSON.stringify(character) });
    this.remind(id, character);
  }

  // Some browsers put the request to the player, so it waits until there is a character to keep.
  async remind(id, character) {
    if (character) this.#isPersistent ??= navigator.storage?.persist?.() ?? false;
    const isSafe = !character || (await this.#isPersistent);
    const last = recall(`exported ${id}`);
    const date = last && new Date(last.time).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });
    const words = last
      ? _("This browser may erase what it stores. You last exported this character on {date}.", { date })
      : _("This browser may erase what it stores, and you have never exported this character.");
    const offer = button(_("Save a copy"), () => this.export(id, character));
    this.element.hidden = isSafe || last?.text === JSON.stringify(character);
    this.element.replaceChildren(el("span", {}, words), offer);
  }
}
