// A line at the foot of the screen that says what has just changed, and offers to undo it.
import { button, el } from "../dom.js";
import { _ } from "../words.js";

const SHOWN_MS = 6000;

export class Notice {
  element = el("p", { className: "notice", ariaLive: "polite" });
  #timer;

  show(words, undo) {
    const offer = undo && button(_("Undo"), undo, { className: "", ariaLabel: _("Undo this") });
    this.clear();
    this.element.append(el("span", {}, words), offer ?? "");
    this.#timer = setTimeout(() => this.clear(), SHOWN_MS);
  }

  clear() {
    clearTimeout(this.#timer);
    this.element.replaceChildren();
  }
}
