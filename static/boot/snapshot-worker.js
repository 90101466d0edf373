// Starts a second interpreter off the main thread, imports the app, and stores its memory.
// Later visits restore that in place of starting Python. It holds code only, no player's data.
import { startPython } from "./python.js";

async function makeSnapshot({ release, cacheName, key }) {
  const get = (name) => fetch(new URL(`../../${release.paths[name]}`, import.meta.url));
  const parts = {
    wasm: WebAssembly.compileStreaming(get("wasm")),
    stdlib: get("stdlib").then((response) => response.arrayBuffer()),
    app: get("app").then((response) => response.arrayBuffer()),
  };
  const pyodide = await startPython(release, parts, { _makeSnapshot: true });
  pyodide.runPython(`
    import gc, importlib
    for name in ${JSON.stringify(release.modules)}:
        importlib.import_module(name)
    # What is here now lives for ever, so no later collection needs to look at it.
    gc.collect()
    gc.freeze()
  `);
  const memory = pyodide.makeMemorySnapshot();
  const cache = await caches.open(cacheName);
  await Promise.all((await cache.keys()).map((older) => cache.delete(older)));
  await cache.put(key, new Response(memory));
}

onmessage = ({ data }) =>
  makeSnapshot(data).then(
    () => postMessage({}),
    (error) => postMessage({ error: String(error) }),
  );
