// Loads each thing once, by its first argument. A failure is forgotten, so that it is tried again.
export function memoize(load) {
  const loads = new Map();
  document.addEventListener("rules-changing", () => loads.clear());
  return async (key, ...rest) => {
    if (!loads.has(key)) loads.set(key, load(key, ...rest));
    try {
      return await loads.get(key);
    } catch (error) {
      loads.delete(key);
      throw error;
    }
  };
}
