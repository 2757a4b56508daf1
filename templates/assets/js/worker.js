// Runs the Python of calculators/ away from the page, so that a long sum never freezes it.
const PYODIDE = new URL("../pyodide/", import.meta.url).href;
const HOME = "/engine.zip";
// The bytecode that sitecustomize.py makes. Keeping it only saves time, so a failure does not matter.
const COMPILED = "/compiled.marshal";
const STORE = { cache: "rulebinder-compiled", key: `${PYODIDE}compiled` };

async function keptBytecode() {
  try {
    const kept = await caches.match(STORE.key, { cacheName: STORE.cache });
    return new Uint8Array(await kept.arrayBuffer());
  } catch {
    return new Uint8Array();
  }
}

async function keepBytecode() {
  if (!pyodide.pyimport("sitecustomize").save_compiled()) return;
  await (await caches.open(STORE.cache)).put(STORE.key, new Response(pyodide.FS.readFile(COMPILED)));
}

let pyodide;
let game;

// Pyodide hangs or exits without a reason if a file is missing or its .wasm has the wrong type.
// So the two functions that it loads with are wrapped, to mend the type and report the rest.
const loadFailure = new Promise((_, reject) => {
  const [plainFetch, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  const giveUp = (error) => new Promise(() => reject(error));
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(giveUp);
    return response.ok ? response : giveUp(new Error(`${response.url} gave error ${response.status}`));
  };
  WebAssembly.instantiateStreaming = async (response, imports) => {
    const headers = { "Content-Type": "application/wasm" };
    return instantiate(new Response((await response).body, { headers }), imports).catch(giveUp);
  };
});

async function load(engine) {
  const archive = fetch(engine, { cache: "no-cache" }).then((response) => response.arrayBuffer());
  const bytecode = keptBytecode();
  // The build renames both from .mjs, so Pyodide cannot find the second by itself.
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${PYODIDE}pyodide.js`),
    import(`${PYODIDE}pyodide.asm.js`),
  ]);
  pyodide = await loadPyodide({
    indexURL: PYODIDE,
    createPyodideModule,
    env: { PYTHONPATH: HOME },
    fsInit: async (files) => {
      files.writeFile(HOME, new Uint8Array(await archive));
      files.writeFile(COMPILED, await bytecode);
    },
  });
  return pyodide.pyimport("calculators.browser").open_game(HOME);
}

// `{engine}` starts Python, and gets `{shapes}`. `{question}` gets `{answer}`. Either may get `{failure}`.
addEventListener("message", async ({ data: { engine, question } }) => {
  try {
    if (engine) game = await Promise.race([load(engine), loadFailure]);
    postMessage(engine ? { shapes: game.shapes() } : { answer: game.answer(question) });
    if (question) keepBytecode().catch(() => {});
  } catch (error) {
    postMessage({
      failure: String(error.message ?? error)
        .trim()
        .split("\n")
        .at(-1),
    });
  }
});
