// The sheet at the table: resources and rolls first, then what there is to look up, then the log.
import { el } from "../dom.js";
import { _ } from "../words.js";
import { derived, isLinkedList, linked } from "./boxes.js";
import { contents } from "./contents.js";
import { drawn, entryLine, firstEmblem, keysIn, offered, optionOf } from "./entries.js";
import { calculators } from "./making.js";
import { checklist } from "./progress.js";
import { holdsResource, resource, rests } from "./resources.js";
import { namingCell, rowName } from "./rows.js";
import { hasItsShape } from "./unmatched.js";

// A longer table shows the rows that the player has filled in, and folds the rest away.
const MOST_ROWS = 12;
const MOST_TILES = 5;

const isResource = (field) => field.resets.length > 0;
const isWorkedOut = (field) => field.type === "derived" || field.isSuggested;
const isTelling = (cell) => isWorkedOut(cell) || (cell.isBrief && !cell.many && cell.holds !== "boolean");
const isFigure = (field) => !field.many && !field.isMinor && !isResource(field) && (field.isBrief || field.holds === "amount" || (field.type === "derived" && field.holds !== "picture"));
const isKey = (field) => isFigure(field) && field.isKeyFigure;
const titled = (title, ...children) => el("section", {}, title && el("h2", {}, title), children);
const panel = (lines) => lines.length > 0 && el("div", { className: "panel" }, lines);

// A value as it was typed, in the signs that computed ones have.
function typeset(field, typed) {
  if (field.holds === "boolean") return typed === "true" ? "✓" : "—";
  return typed.replace(/^-(?=\d)/, "−").replace(/^(?=\d)/, field.holds === "modifier" ? "+" : "");
}

function valueOf(form, slot, field, label, omit) {
  if (isWorkedOut(field)) return derived(form, slot, label, omit);
  const text = typeset(field, String(slot.get() ?? field.default[0] ?? "—"));
  return el("output", { ariaLabel: label, ariaLive: "off", className: ["—", omit].includes(text) ? "none" : "" }, text);
}

function rowsOf(form, field) {
  const slot = form.character.member(field.name);
  if (!hasItsShape(field, slot.get())) return [];
  if (!field.many) return [slot];
  const key = field.fields.find(({ name }) => name === field.key);
  return field.all ? offered(form, key).map(([value]) => slot.row(key.name, value)) : slot.items();
}

// The cells that are worth reading in play: first what is added to a roll or rolled, then the rest.
function rowFigures(field) {
  const isListed = ({ name }) => field.columns.length === 0 || field.columns.includes(name);
  const cells = field.fields.filter((cell) => !cell.isMinor && cell !== namingCell(field) && isListed(cell) && isTelling(cell));
  const chief = cells.filter((cell) => isWorkedOut(cell) && ["modifier", "dice"].includes(cell.holds));
  if (field.all) return [chief.length > 0 ? chief : cells.filter((cell) => cell.isBrief && !cell.many), []];
  return [chief, cells.filter((cell) => !chief.includes(cell))];
}

function rowLine(form, field, row) {
  const name = rowName(field, row);
  const figure = (cell) =>
    el("span", {}, el("span", {}, cell.label), " ", valueOf(form, row.member(cell.name), cell, `${name}: ${cell.label}`, cell.omit));
  const [chief, others] = rowFigures(field).map((cells) => cells.map(figure));
  const words = [
    el("strong", {}, name),
    el("small", { className: "row-figures" }, chief),
    others.length > 0 && el("small", { className: "row-figures lesser" }, others),
  ];
  const keys = field.type === "group" ? keysIn(field.fields, row.get()) : keysIn([field], { [field.name]: row.get() });
  const emblem = firstEmblem(form.layout, keys) ?? (!field.all && form.layout.kindEmblems[keys[0]?.split(":")[0]]);
  return el("div", { className: field.all ? "pick one-line" : "pick" }, drawn(emblem, "pick-emblem"), el("span", {}, words), form.rollButtons(field, row));
}

function listed(form, field) {
  const rows = rowsOf(form, field);
  const isFolded = (row) => field.all && rows.length > MOST_ROWS && Object.keys(row.get()).length === 1;
  const lines = (some) => panel(some.map((row) => rowLine(form, field, row)));
  const folded = rows.filter(isFolded);
  const fold = folded.length > 0 && el("details", { className: "fold" }, el("summary", {}, _("Show the rest")), lines(folded));
  return rows.length > 0 && titled(field.label, lines(rows.filter((row) => !isFolded(row))), fold);
}

// The resources within a list or a group, such as spell slots.
function innerResources(form, field) {
  const cells = field.fields.filter(isResource);
  const gauges = rowsOf(form, field).flatMap((row) =>
    cells.map((cell) => {
      const label = `${rowName(field, row)}: ${cell.label}`;
      return resource(form, row.member(cell.name), cell, label, cells.length > 1 ? label : rowName(field, row));
    }),
  );
  return gauges.length > 0 && titled(cells.length > 1 ? field.label : `${field.label}: ${cells[0].label}`, el("div", { className: "gauges slim" }, gauges));
}

// So many to a line that the last line is as full as it can be.
const across = (count) => Math.max(3, Math.ceil(count / Math.ceil(count / MOST_TILES)));

function tiles(form, fields) {
  const tile = (field) => {
    const slot = form.character.member(field.name);
    const parts = [valueOf(form, slot, field, field.label), el("span", { className: "label" }, field.label), form.rollButtons(field, slot)];
    return el("div", { className: field.isBrief ? "stat" : "stat wide", title: field.hint }, parts);
  };
  const isGiven = (field) => ![undefined, "false"].includes(form.character.member(field.name).get() ?? field.default[0]);
  const known = fields.filter((field) => isWorkedOut(field) || isGiven(field));
  return known.length > 0 && el("div", { className: "stats", style: `--across: ${across(known.length)}` }, known.map(tile));
}

// A list with nothing to roll. Entries, such as feats, come with their text.
function held(form, field) {
  if (field.holds !== "link") return field.type !== "derived" && !field.all && listed(form, field);
  if (isLinkedList(field)) return titled(field.label, el("div", { className: "panel" }, linked(form, form.character.member(field.name))));
  const options = rowsOf(form, field).map((row) => optionOf(field, row.get())).filter(Boolean);
  return options.length > 0 && titled(field.label, panel(options.map((option) => entryLine(form, option))));
}

// On a phone, most of the view is out of sight. A run of sections of numbers needs only one.
function shortcuts(columns) {
  const [, ...headings] = columns.querySelectorAll("section:not(.roll-log, :has(> .stats) + :has(> .stats)) > h2");
  return contents(headings.map((heading) => ({ title: heading.textContent, go: () => heading.parentElement.scrollIntoView() })));
}

export function playView(form) {
  const { fields, layout } = form;
  const gauges = fields.filter(isResource).map((field) => form.field(form.character.member(field.name), field));
  const figures = (section) => {
    const made = tiles(form, section.fields.filter((field) => isFigure(field) && !isKey(field)));
    return made && titled(section.title, made);
  };
  const lists = fields.filter((field) => field.many && field.rolls.length > 0);
  const inner = fields.filter((field) => !isResource(field) && holdsResource(field)).map((field) => innerResources(form, field));
  const attacks = lists.filter(({ all }) => !all).map((field) => listed(form, field));
  const atHand = [
    el("div", { className: "gauges" }, gauges.slice(0, 1)),
    tiles(form, fields.filter(isKey)),
    ...(gauges.length > 0 ? [...attacks, ...inner] : [...inner, ...attacks]),
    el("div", { className: "gauges lesser" }, gauges.slice(1), layout.sections.flatMap((section) => form.tracks(section))),
    rests(form, fields),
    el("section", { className: "roll-log" }, el("h2", {}, _("Rolls")), form.rolls.log),
    ...lists.filter(({ all }) => all).map((field) => listed(form, field)),
  ];
  const toLookUp = [
    ...layout.sections.map(figures),
    ...fields.filter((field) => field.many && field.rolls.length === 0 && !holdsResource(field)).map((field) => held(form, field)),
    calculators(form),
  ];
  const columns = el("div", { className: "play-columns" }, el("div", {}, atHand), el("div", {}, toLookUp));
  return [checklist(form), shortcuts(columns), columns];
}
