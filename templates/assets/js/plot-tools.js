// The boxes that say what a calculator plots: an input, a result, and for a number its range.
export class PlotTools {
  #input;
  #step;
  #range;
  #ends;

  constructor(root) {
    const part = (name) => root.querySelector(`[data-sweep-${name}]`);
    [this.#input, this.#step, this.#range, ...this.#ends] = ["input", "step", "range", "from", "to"].map(part);
    // One input's range means nothing for the next.
    this.#input?.addEventListener("input", () => this.#ends.forEach((end) => (end.value = "")));
  }

  read() {
    return this.#input?.value ? [this.#input, this.#step, ...this.#ends].map(({ value }) => value) : null;
  }

  forAddress() {
    const plot = this.read() ?? [];
    return plot.slice(2).some(Boolean) ? plot : plot.slice(0, 2);
  }

  write([input, step, ...ends]) {
    if (!this.#input) return;
    this.#step.value = step;
    this.#input.value = this.#step.value ? input : "";
    for (const [index, end] of this.#ends.entries()) end.value = ends[index] ?? "";
  }

  // An end that is left blank shows the one that the plot took.
  suggestRange(figure) {
    if (!this.#input) return;
    this.#ends[0].placeholder = figure?.dataset.from ?? "";
    this.#ends[1].placeholder = figure?.dataset.to ?? "";
  }

  showRange() {
    if (this.#input) this.#range.hidden = !this.#input.selectedOptions[0]?.matches("[data-number]");
  }
}
