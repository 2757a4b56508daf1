// One field's filter. The address holds its options as words, so that a link outlasts changes to the game.

export class Filter {
  #name;
  #boxes;
  #selects;
  #rows;

  // `rows` holds the places among the options of each row's values.
  constructor(element, rows) {
    this.#name = element.dataset.filter;
    this.#boxes = [...element.querySelectorAll("input")];
    this.#selects = [...element.querySelectorAll("select")];
    this.#rows = rows;
  }

  get #keys() {
    return this.#selects.length === 2 ? [`${this.#name}.from`, `${this.#name}.to`] : [this.#name];
  }

  get state() {
    if (this.#boxes.length > 0)
      return [[this.#name, this.#boxes.filter(({ checked }) => checked).map(labelOf)]];
    return this.#selects.map((select, n) => [
      this.#keys[n],
      select.value ? [select.selectedOptions[0].text] : [],
    ]);
  }

  get isSet() {
    return this.state.some(([, values]) => values.length > 0);
  }

  restore(state) {
    for (const box of this.#boxes) box.checked = state.get(this.#name)?.includes(labelOf(box));
    for (const [n, select] of this.#selects.entries()) {
      select.value =
        [...select.options].find(({ text }) => state.get(this.#keys[n])?.includes(text))?.value ?? "";
    }
  }

  // A test of a row's number.
  test() {
    const [from, to] = this.#selects.map(({ value }) => value);
    const chosen = new Set(
      [...this.#boxes.filter(({ checked }) => checked), ...this.#selects].map(({ value }) => value),
    );
    const within = (place) => place >= Number(from) && place <= Number(to || Infinity);
    const passes = to === undefined ? (place) => chosen.has(String(place)) : within;
    return (row) => this.#rows[row].some(passes);
  }
}

function labelOf(box) {
  return box.parentElement.textContent.trim();
}
