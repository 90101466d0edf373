// Runs PyScript, and is the module that pyscript.toml names as its interpreter.
import { startPython } from "./python.js";

let interpreter;

export const version = "tableside";

// PyScript calls this, and gets the interpreter that has been starting meanwhile.
export const loadPyodide = () => interpreter();

// PyScript waits on IndexedDB for a cache of `packages`, which we do not have, and stops if
// storage is blocked. While it starts, it sees an empty database that is always there.
function hideIndexedDB() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const value = { open: () => answer(database) };
  Reflect.defineProperty(globalThis, "indexedDB", { value, configurable: true });
  return () => real && Reflect.defineProperty(globalThis, "indexedDB", real);
}

// PyScript searches whatever is added to the page for `py-` attributes and scripts, at every
// redraw. Only the first page has any, and there is no option to stop it.
function catchObservers() {
  const { observe } = MutationObserver.prototype;
  const caught = [];
  MutationObserver.prototype.observe = function (...given) {
    caught.push(this);
    observe.apply(this, given);
  };
  return () => {
    MutationObserver.prototype.observe = observe;
    for (const observer of caught) observer.disconnect();
  };
}

// Resolves once the page's Python has run. PyScript itself only logs a failure.
export async function run(release, parts) {
  const python = startPython(release, parts);
  const pyscript = parts.page.then(async () => {
    const restoreIndexedDB = hideIndexedDB();
    const stopObservers = catchObservers();
    const called = new Promise((resolve) => (interpreter = () => new Promise(resolve)));
    // PyScript imports this itself, but if it does not arrive, waits for ever and tells no one.
    await import(`../../${release.errorPlugin}`);
    const core = await import(`../../${release.runtime}core.js`);
    if (!core.config.py) throw new TypeError("pyscript.toml did not load");
    const handOver = await called;
    restoreIndexedDB();
    stopObservers();
    return { core, handOver };
  });
  const [pyodide, { core, handOver }] = await Promise.all([python, pyscript]);

  await new Promise((resolve, reject) => {
    const { runPythonAsync } = pyodide;
    pyodide.runPythonAsync = async (code, ...rest) => {
      try {
        // PyScript first runs code that writes out its Python package, to be compiled from
        // source. The same package is already in the standard library's archive as bytecode.
        if (code.trim() === core.stdlib.trim()) return pyodide.runPython("import pyscript");
        pyodide.runPythonAsync = runPythonAsync;
        resolve(await pyodide.runPythonAsync(code, ...rest));
      } catch (error) {
        reject(error);
      }
    };
    handOver(pyodide);
  });
}
