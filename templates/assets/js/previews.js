// A link shows its target: beside it on hover or focus, and at the foot of the screen on a tap.
import { button, el } from "./dom.js";
import { rulesAt } from "./pages.js";
import { _ } from "./words.js";

const HOVER_DELAY_MS = 300;
const MOST_BLOCKS = 6;
const MARGIN = 8;

let shown;
let timer;
let touched = false;

const linkIn = (target) => target.closest?.("a[data-preview]");
const addressOf = (link) => new URL(link.getAttribute("href"), location.href);

function later(act) {
  clearTimeout(timer);
  timer = setTimeout(act, HOVER_DELAY_MS);
}

// A thing is shown whole. Of a chapter, the start of the section that the link leads to.
function excerpt(rules, address) {
  const ids = [...rules.querySelectorAll("[id]")];
  const heading =
    ids.find(({ id }) => id === decodeURIComponent(address.hash.slice(1))) ?? rules.querySelector("h1");
  const blocks = [];
  for (
    let block = heading.nextElementSibling;
    block && blocks.length < MOST_BLOCKS;
    block = block.nextElementSibling
  ) {
    if (/^H\d$/.test(block.tagName) && block.tagName <= heading.tagName) break;
    if (!block.matches("nav, .trees, .downloads")) blocks.push(block);
  }
  for (const calculator of rules.querySelectorAll(".calculator, .rule-title")) calculator.remove();
  for (const element of ids) element.removeAttribute("id");
  return [heading.textContent, blocks];
}

function place(panel, link) {
  const box = link.getBoundingClientRect();
  const [above, below] = [box.top - MARGIN, innerHeight - box.bottom - MARGIN];
  const fitsBelow = below >= Math.min(above, panel.offsetHeight);
  Object.assign(panel.style, {
    left: `${Math.max(MARGIN, Math.min(box.left, innerWidth - panel.offsetWidth - 3 * MARGIN))}px`,
    top: fitsBelow ? `${box.bottom}px` : "auto",
    bottom: fitsBelow ? "auto" : `${innerHeight - box.top}px`,
    maxHeight: `min(24rem, ${fitsBelow ? below : above}px)`,
  });
}

function close() {
  clearTimeout(timer);
  if (shown?.panel?.contains(document.activeElement)) shown.link.focus({ focusVisible: false });
  shown?.panel?.remove();
  shown = undefined;
  clearTimeout(timer);
}

function panelOf(rules, address, { docked, earlier }) {
  const [title, blocks] = excerpt(rules, address);
  const heading = el("a", { href: address }, title, el("small", {}, _("Open page")));
  const back =
    earlier &&
    button(_("Back to {name}", { name: earlier.panel.ariaLabel }), stepBack, { className: "plain preview-back" });
  rules.replaceChildren(
    back ?? "",
    el("p", { className: "preview-title" }, heading),
    button("×", close, { className: "close", ariaLabel: _("Close the preview") }),
    ...blocks,
  );
  rules.removeAttribute("data-game");
  const className = `preview md-typeset${docked ? " docked" : ""}`;
  return el("div", { className, role: "dialog", ariaLabel: title, tabIndex: 0 }, rules);
}

async function show(link, { docked }) {
  if (shown?.link === link) return;
  const [address, wanted] = [addressOf(link), { link, docked }];
  const host = link.closest("dialog") ?? document.body;
  close();
  shown = wanted;
  const rules = await rulesAt(address).catch(() => null);
  if (shown !== wanted) return;
  if (!rules) return docked ? location.assign(address) : close();
  shown.panel = panelOf(rules, address, shown);
  host.append(shown.panel);
  if (!docked) place(shown.panel, link);
}

// A link within a preview shows its target in the same place, and the reader can step back.
async function showNext(link) {
  const [address, earlier] = [addressOf(link), shown];
  const rules = await rulesAt(address).catch(() => null);
  if (shown !== earlier) return;
  if (!rules) return location.assign(address);
  const next = { ...earlier, earlier: { ...earlier, scrollTop: earlier.panel.scrollTop } };
  swapFor({ ...next, panel: panelOf(rules, address, next), scrollTop: 0 });
}

const stepBack = () => swapFor(shown.earlier);

function swapFor(next) {
  // A shorter panel would slip from under the pointer, and so close.
  if (!next.docked) next.panel.style.cssText = `${shown.panel.style.cssText} min-height: ${shown.panel.offsetHeight}px`;
  shown.panel.replaceWith(next.panel);
  shown = next;
  next.panel.focus({ preventScroll: true, focusVisible: false });
  next.panel.scrollTop = next.scrollTop;
}

function onHoverOrFocus({ target }) {
  if (shown?.docked) return;
  const link = linkIn(target);
  if (target.closest?.(".preview, .tray") || (link && link === shown?.link)) clearTimeout(timer);
  else later(link ? () => show(link, { docked: false }) : close);
}

function onClick(event) {
  const link = linkIn(event.target);
  if (link?.closest(".preview") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    showNext(link);
  } else if (link && touched && event.detail > 0 && shown?.link !== link) {
    event.preventDefault();
    show(link, { docked: true });
  } else if (!event.target.closest(".preview, .tray")) {
    close();
  }
}

function onKey(event) {
  if (!shown?.panel) return;
  if (event.key === "Escape") close();
  else if (event.key === "ArrowDown" && event.target === shown.link) shown.panel.focus();
  else return;
  event.preventDefault();
}

export function startPreviews() {
  document.addEventListener("pointerdown", ({ pointerType }) => (touched = pointerType === "touch"));
  document.addEventListener("pointerover", (event) => event.pointerType !== "touch" && onHoverOrFocus(event));
  document.addEventListener(
    "focusin",
    (event) => event.target.matches(":focus-visible") && onHoverOrFocus(event),
  );
  document.addEventListener("click", onClick, { capture: true });
  document.addEventListener("keydown", onKey);
  addEventListener("scroll", () => shown?.panel && !shown.docked && place(shown.panel, shown.link));
  addEventListener("pagehide", close);
}
