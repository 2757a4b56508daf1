// Back returns to the same place. A browser that loads the page again looks for the place too soon,
// before scripts have filled the page, so the place is kept with its entry in the history.

const SAVE_AFTER_MS = 200;
const RESTORE_FOR_MS = 20_000; // long enough for Python to start and fill a sheet
const READERS_OWN_MOVES = ["wheel", "pointerdown", "keydown", "hashchange"];

export const recall = (name) => history.state?.[name];
export const remember = (name, value) => history.replaceState({ ...history.state, [name]: value }, "");

// Goes back to the place each time the page changes size, until the reader takes over.
function restore(top) {
  const resizes = new ResizeObserver(() => scrollTo({ top, behavior: "instant" }));
  resizes.observe(document.querySelector("[data-game]"));
  return new Promise((resolve) => {
    setTimeout(resolve, RESTORE_FOR_MS);
    for (const type of READERS_OWN_MOVES) addEventListener(type, resolve, { once: true, capture: true });
  }).then(() => resizes.disconnect());
}

const save = () => remember("scrolledTo", scrollY);

export async function keepPlace() {
  let timer;
  addEventListener("click", save, { capture: true });
  if (recall("scrolledTo")) await restore(recall("scrolledTo"));
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  });
}
