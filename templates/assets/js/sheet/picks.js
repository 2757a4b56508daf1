// A list of entries, such as feats, and the choice of more: first those that the character can take.
import { button, el } from "../dom.js";
import { Matcher } from "../matching.js";
import { _ } from "../words.js";
import { flags } from "./boxes.js";
import { entryLine, offered, optionOf } from "./entries.js";

function chooser(form, slot, field) {
  const search = el("input", { type: "search", className: "find", placeholder: _("Find…"), ariaLabel: _("Find in {list}", { list: field.label }) });
  const matcher = new Matcher(offered(form, field), ([, label]) => [label]);
  const lists = el("div", { className: "choices" });
  const fold = el(
    "details",
    { className: "fold" },
    el("summary", {}, _("Add to {list}", { list: field.label })),
    search,
    lists,
  );
  const line = (option) => {
    const add = button(_("Add"), () => form.reshape(() => slot.push(option[0])), {
      ariaLabel: _("Add {name}", { name: option[1] }),
    });
    const lacking = form.lacking(option[2]);
    const needs = lacking && el("small", { className: "needs" }, _("Needs {prerequisites}.", { prerequisites: lacking }));
    return entryLine(form, option, needs, add);
  };
  const groupOf = ([value, , key]) => {
    if (slot.get()?.includes(value)) return _("Already taken");
    return form.lacking(key) ? _("Not yet") : _("Can take now");
  };
  const show = () => {
    if (!fold.open) return;
    if (!form.hasAnswer) return lists.replaceChildren(_("Checking what this character can take…"));
    const found = matcher.find(search.value);
    const scrolled = lists.scrollTop;
    const groups = [_("Can take now"), _("Not yet"), _("Already taken")].map((title) => [
      title,
      found.filter((one) => groupOf(one) === title),
    ]);
    const shown = groups.filter(([, options]) => options.length > 0);
    lists.replaceChildren(
      ...shown.map(([title, options]) =>
        el("div", {}, el("p", { className: "label" }, `${title} (${options.length})`), options.map(line)),
      ),
    );
    lists.scrollTop = scrolled;
  };
  fold.addEventListener("toggle", show);
  search.addEventListener("input", () => {
    show();
    lists.scrollTop = 0;
  });
  form.watch(slot, show);
  return fold;
}

export function picks(form, slot, field) {
  const lines = slot.items().map((item) => {
    const option = optionOf(field, item.get()) ?? [item.get(), item.get()];
    return entryLine(form, option, [flags(form, item), form.rollButtons(field, item)], form.remover(item, option[1]));
  });
  return [...lines, chooser(form, slot, field)];
}
