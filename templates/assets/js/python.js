// Starts Pyodide's interpreter, and passes text to and from it. The build runs this file too.
//
// `loadPyodide` would go on to import asyncio, a package loader and a bridge for JavaScript objects,
// which take most of its time. Text needs none of them, so this stops at the interpreter.

// `createModule` is what pyodide.asm.js exports, `wasm` is compiled, and `library` is a zip's bytes.
export async function startPython(createModule, wasm, library) {
  const { API, FS } = await createModule({
    API: { config: {}, runtimeEnv: {} },
    // There are no site-packages to look for, and bytecode is smaller without column numbers.
    arguments: ["-S", "-X", "no_debug_ranges"],
    instantiateWasm(imports, proceed) {
      proceed(new WebAssembly.Instance(wasm, imports), wasm);
    },
    preRun: [
      (module) => {
        module.FS.mkdirTree("/lib/python3.14/lib-dynload");
        module.FS.writeFile("/lib/python314.zip", new Uint8Array(library));
      },
    ],
  });

  function write(path, bytes) {
    FS.writeFile(path, new Uint8Array(bytes));
  }

  function run(code) {
    const [status, traceback] = API.rawRun(code);
    if (status !== 0) throw new Error(traceback);
  }

  // The expression must give a string. It can read `text`.
  function evaluate(expression, text = "") {
    FS.writeFile("/text", text);
    run(`with open("/text", encoding="utf-8") as file: text = file.read()
with open("/text", "w", encoding="utf-8") as file: file.write(${expression})`);
    return FS.readFile("/text", { encoding: "utf8" });
  }

  return { write, run, evaluate };
}
