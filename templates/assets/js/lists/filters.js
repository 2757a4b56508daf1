// One field's filter. The address holds its options as words, so that a link outlasts changes to the game.
//
// Each kind has `state` for the address, `restore` to read it back, `chips` for what is chosen,
// and `test`, which gives a test of an option's place.
import { _ } from "../words.js";

class OptionsFilter {
  #name;
  #boxes;

  constructor(element, { name, options }) {
    this.#name = name;
    this.#boxes = [...element.querySelectorAll("input")].map((box, place) => ({ box, place, option: options[place] }));
  }

  get #chosen() {
    return this.#boxes.filter(({ box }) => box.checked);
  }

  get state() {
    return [[this.#name, this.#chosen.map(({ option }) => option)]];
  }

  get chips() {
    return this.#chosen.map(({ box, option }) => ({ value: option, clear: () => (box.checked = false) }));
  }

  restore(state) {
    for (const { box, option } of this.#boxes) box.checked = state.get(this.#name)?.includes(option);
  }

  test() {
    const chosen = new Set(this.#chosen.map(({ place }) => place));
    return (place) => chosen.has(place);
  }
}

class RangeFilter {
  #name;
  #options;
  #sliders;

  constructor(element, { name, options }) {
    this.#name = name;
    this.#options = options;
    this.#sliders = [...element.querySelectorAll("input")];
    element.addEventListener("input", ({ target }) => this.#onSlide(target));
  }

  // The words at each end, or nothing for a slider that has not been moved.
  get #ends() {
    return this.#sliders.map(({ value, defaultValue }) => (value === defaultValue ? [] : [this.#options[value]]));
  }

  get state() {
    const [from, to] = this.#ends;
    return [
      [`${this.#name}.from`, from],
      [`${this.#name}.to`, to],
    ];
  }

  get chips() {
    const [[least], [most]] = this.#ends;
    if (!least && !most) return [];
    let value = least === most ? least : _("{least} to {most}", { least, most });
    if (!most) value = _("at least {least}", { least });
    if (!least) value = _("at most {most}", { most });
    return [{ value, clear: () => this.restore(new Map()) }];
  }

  restore(state) {
    for (const [end, [key]] of this.state.entries()) {
      const place = this.#options.indexOf(state.get(key)?.[0]);
      this.#sliders[end].value = place < 0 ? this.#sliders[end].defaultValue : place;
    }
    this.#showValues();
  }

  test() {
    const [from, to] = this.#sliders.map(({ valueAsNumber }) => valueAsNumber);
    return (place) => place >= from && place <= to;
  }

  // One end pushes the other along.
  #onSlide(moved) {
    const [from, to] = this.#sliders;
    if (from.valueAsNumber > to.valueAsNumber) from.value = to.value = moved.value;
    this.#showValues();
  }

  #showValues() {
    for (const slider of this.#sliders)
      slider.ariaValueText = slider.nextElementSibling.textContent = this.#options[slider.value];
  }
}

export const filterFor = (element, filter) => new (filter.is_range ? RangeFilter : OptionsFilter)(element, filter);
