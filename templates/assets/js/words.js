// Rulebinder's own words for readers. These work as their namesakes in calculators/words.py do.

const ENGLISH = { messages: {} };
const CONTEXT_MARK = "\u0004";
const PLURAL_CYCLE = 100;
const catalogues = new WeakMap();

// A page in another language carries its catalogue. Material can swap the page at any time.
function catalogue() {
  const script = document.querySelector("script[data-words]");
  if (script && !catalogues.has(script)) catalogues.set(script, JSON.parse(script.textContent));
  return script ? catalogues.get(script) : ENGLISH;
}

function formsOf(english) {
  const { messages } = catalogue();
  return Object.hasOwn(messages, english) ? messages[english] : undefined;
}

const filled = (message, gaps) => message.replaceAll(/\{(\w+)\}/g, (gap, name) => gaps[name] ?? gap);

export const _ = (message, gaps = {}) => filled(formsOf(message)?.[0] ?? message, gaps);

export const pgettext = (context, message, gaps = {}) =>
  filled(formsOf(context + CONTEXT_MARK + message)?.[0] ?? message, gaps);

export function ngettext(singular, plural, number, gaps = {}) {
  const [forms, size] = [formsOf(singular), Math.abs(number)];
  if (!forms) return filled(size === 1 ? singular : plural, gaps);
  const form = catalogue().plural_forms[Math.min(size, PLURAL_CYCLE + (size % PLURAL_CYCLE))];
  return filled(forms[form] ?? forms.at(-1), gaps);
}
