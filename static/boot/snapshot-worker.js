// Starts a second interpreter off the main thread, imports the app, and stores its memory.
// Later visits restore that in place of starting Python. It holds code only, no player's data.
import { address, startPython } from "./python.js";

async function makeSnapshot({ release, cacheName, key }) {
  const get = async (name) => (await fetch(address(release.paths[name]))).arrayBuffer();
  const [wasm, stdlib, app] = await Promise.all(["wasm", "stdlib", "app"].map(get));
  const parts = { wasm: await WebAssembly.compile(wasm), stdlib, app };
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
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", memory));
  const cache = await caches.open(cacheName);
  await Promise.all((await cache.keys()).map((older) => cache.delete(older)));
  await cache.put(key, new Response(memory, { headers: { Checksum: hash.join() } }));
}

onmessage = ({ data }) =>
  makeSnapshot(data).then(
    () => postMessage({}),
    (error) => postMessage({ error: String(error) }),
  );
