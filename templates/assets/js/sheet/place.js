// Keeping the reader's place while a form is drawn afresh.

// Call what it returns after drawing, with a function that fills the new controls with their values.
export function markPlace(element) {
  const all = (selector) => [...element.querySelectorAll(selector)];
  const open = all("details").map((fold) => fold.open);
  const sought = all(".find").map((box) => box.value);
  const scrolled = all(".choices").map((list) => list.scrollTop);
  const focused = document.activeElement?.ariaLabel;
  const inUse = all("details").findIndex((fold) => fold.matches(":focus-within"));
  const topOfFold = () => all("details")[inUse]?.getBoundingClientRect().top ?? 0;
  const top = topOfFold();
  return (fill) => {
    for (const [number, fold] of all("details").entries()) fold.open = open[number];
    for (const [number, box] of all(".find").entries()) box.value = sought[number] ?? "";
    fill();
    for (const [number, list] of all(".choices").entries()) list.scrollTop = scrolled[number];
    const control = focused && all("[aria-label]").find(({ ariaLabel }) => ariaLabel === focused);
    if (control) control.focus({ preventScroll: true });
    scrollBy(0, topOfFold() - top);
  };
}
