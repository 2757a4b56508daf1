// Runs the Python of calculators/ away from the page, so that a long sum never freezes it.
const PYODIDE = new URL("../pyodide/", import.meta.url).href;
const HOME = "/rulebinder";

async function checked(request) {
  const response = await request;
  if (!response.ok) throw new Error(`${response.url} gave error ${response.status}`);
  return response;
}

// Pyodide waits for ever if its .wasm file is missing, or is served with the wrong type.
const wasmFailure = new Promise((_, reject) => {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  WebAssembly.instantiateStreaming = (request, imports) => {
    const instance = checked(request).then((response) =>
      instantiate(new Response(response.body, { headers }), imports),
    );
    instance.catch(reject);
    return instance;
  };
});

async function load(engine) {
  const [pyodide, archive] = await Promise.all([
    import(`${PYODIDE}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: PYODIDE })),
    checked(fetch(engine, { cache: "no-cache" })).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(archive, "zip", { extractDir: HOME });
  pyodide.pyimport("sys").path.insert(0, HOME);
  return pyodide.pyimport("calculators.browser").open_game(HOME);
}

let game;

addEventListener("message", async ({ data: { engine, question } }) => {
  try {
    if (engine) game = await Promise.race([load(engine), wasmFailure]);
    postMessage({ answer: engine ? "null" : game.answer(question) });
  } catch (error) {
    postMessage({ failure: String(error.message ?? error).trim().split("\n").at(-1) });
  }
});
