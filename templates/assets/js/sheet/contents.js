// A line of buttons that lead to the sections of a long view.
import { button, el } from "../dom.js";
import { _ } from "../words.js";

const FEWEST = 3;

function chip({ title, go, isCurrent = false }) {
  return button(title, go, { className: "chip", ariaLabel: _("Go to {section}", { section: title }), ariaCurrent: isCurrent });
}

// Each place has a `title` and a function to `go` there. One that `isCurrent` is brought into sight.
export function contents(places) {
  const line = el("div", { className: "sheet-contents" }, places.map(chip));
  const current = line.querySelector('[aria-current="true"]');
  if (current) requestAnimationFrame(() => line.scrollTo(current.offsetLeft - line.clientWidth / 3, 0));
  return places.length >= FEWEST && line;
}
