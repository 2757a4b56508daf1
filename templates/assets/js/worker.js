// Runs the Python of calculators/ away from the page, so that a long sum never freezes it.
import { startPython } from "./python.js";

const PYODIDE = new URL("../pyodide/", import.meta.url).href;
const HOME = "/engine.zip";
const OPEN_GAME = `import sys
sys.path.append("${HOME}")
import quick_imports
from calculators.browser import open_game
game = open_game("${HOME}")`;

let python;

async function fetched(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${response.url} gave error ${response.status}`);
  return response;
}

// These change from build to build, so a browser must ask whether its copy is still good.
const freshBytes = async (address) => (await fetched(address, { cache: "no-cache" })).arrayBuffer();

// It compiles while it downloads. That needs the right type, which some hosts do not give.
async function compiledWasm() {
  const { body } = await fetched(`${PYODIDE}pyodide.asm.wasm`);
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

async function start(engine) {
  const [{ default: createModule }, wasm, library, archive] = await Promise.all([
    import(`${PYODIDE}pyodide.asm.js`),
    compiledWasm(),
    freshBytes(`${PYODIDE}python_stdlib.zip`),
    freshBytes(engine),
  ]);
  python = await startPython(createModule, wasm, library);
  python.write(HOME, archive);
  python.run(OPEN_GAME);
  return python.evaluate("game.shapes()");
}

// `{engine}` starts Python, and gets `{shapes}`. `{question}` gets `{answer}`. Either may get `{failure}`.
addEventListener("message", async ({ data: { engine, question } }) => {
  try {
    postMessage(engine ? { shapes: await start(engine) } : { answer: python.evaluate("game.answer(text)", question) });
  } catch (error) {
    postMessage({ failure: String(error.message).trim().split("\n").at(-1) });
  }
});
