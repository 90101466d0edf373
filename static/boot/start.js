// The first script to run. It starts the downloads, then PyScript, and owns the notice in #boot.
// A classic script, so that it can still explain itself in a browser that cannot run the rest.
(() => {
  "use strict";
  const html = document.documentElement;
  const release = JSON.parse(document.getElementById("release").textContent);
  const address = (path) => new URL(path, document.baseURI).href;
  // Fires after the deferred scripts have run. Checking readyState alone would be too early.
  const parsed = new Promise((resolve) => {
    const [timing] = performance.getEntriesByType("navigation");
    if (timing && timing.domContentLoadedEventStart) resolve();
    document.addEventListener("DOMContentLoaded", resolve);
  });
  let failed = false;

  function element(tag, properties) {
    return Object.assign(document.createElement(tag), properties);
  }

  function button(label, onclick) {
    return element("button", { type: "button", className: "btn", textContent: label, onclick });
  }

  async function show(...nodes) {
    await parsed;
    document.getElementById("boot").replaceChildren(...nodes);
  }

  function refuse(reason) {
    if (failed) return;
    failed = true;
    const message = element("p", { textContent: `Tableside cannot start. ${reason}` });
    message.setAttribute("role", "alert");
    show(message, button("Retry", () => location.reload()));
  }

  async function fail(error) {
    if (failed || html.hasAttribute("data-ready")) return;
    console.error(error);
    if (await snapshot.giveUp()) return location.reload();
    // Browsers report every kind of network failure as a TypeError.
    if (error instanceof TypeError) refuse("Part of it did not download. Check the connection.");
    else refuse(String(error.message || error).trim().split("\n").pop());
  }

  // The interpreter's memory from an earlier visit, if there is any: see snapshot-worker.js.
  const snapshot = {
    cacheName: `tableside:${address("./")}:snapshot`,
    key: address(`snapshot-${release.snapshot}`),
    inUse: false,

    async load() {
      const cache = await caches.open(this.cacheName);
      // A mark left over means that this tab's last start crashed or hung.
      if (sessionStorage.getItem(this.cacheName)) await cache.delete(this.key);
      const stored = await cache.match(this.key);
      const memory = stored && (await stored.arrayBuffer());
      if (!memory || !memory.byteLength) return undefined;
      sessionStorage.setItem(this.cacheName, "starting");
      this.inUse = true;
      return memory;
    },

    unmark() {
      try {
        sessionStorage.removeItem(this.cacheName);
      } catch (error) {
        // Storage is blocked, so nothing was marked.
      }
    },

    // An empty entry stands for "do not try again in this version".
    async giveUp() {
      if (!this.inUse) return false;
      try {
        await (await caches.open(this.cacheName)).put(this.key, new Response());
        this.unmark();
      } catch (error) {
        return false; // The mark is still there, so Retry will start without the snapshot.
      }
      return true;
    },
  };

  async function download(name) {
    const response = await fetch(address(release.paths[name]));
    if (!response.ok) throw new TypeError(`${response.url} answered ${response.status}`);
    return response;
  }

  function showProgress(downloads) {
    const names = Object.keys(downloads);
    const total = names.reduce((sum, name) => sum + release.sizes[name], 0);
    const bar = element("progress", { max: total, value: 0 });
    bar.setAttribute("aria-label", "Download");
    const text = element("p", { textContent: "Loading… you can already tap a die." });
    show(text, bar);
    const count = async (response) => {
      const reader = response.clone().body.getReader();
      for (let part; !(part = await reader.read()).done; ) bar.value += part.value.length;
    };
    names.forEach((name) => downloads[name].then(count).catch(fail));
  }

  async function start() {
    const downloads = { wasm: download("wasm"), stdlib: download("stdlib"), app: download("app") };
    const cached = "serviceWorker" in navigator && navigator.serviceWorker.controller;
    if (!cached) showProgress(downloads);
    const parts = {
      wasm: downloads.wasm.then((response) => WebAssembly.compileStreaming(response)),
      stdlib: downloads.stdlib.then((response) => response.arrayBuffer()),
      app: downloads.app.then((response) => response.arrayBuffer()),
      snapshot: snapshot.load().catch(() => undefined),
    };
    const running = import(address(`${release.boot}interpreter.js`)).then((interpreter) =>
      interpreter.run(release, parts, parsed),
    );
    await Promise.all([running, ...Object.values(parts)]);
    snapshot.unmark();
    if (!failed) show();
  }

  function afterStart() {
    // Play goes on without offline use, so its failure is only logged.
    import(address(`${release.boot}offline.js`))
      .then((offline) => offline.keep(release, snapshot, { show, element, button }))
      .catch(console.warn);
  }

  if (typeof WebAssembly === "object") start().then(afterStart, fail);
  else refuse("It needs WebAssembly, which this browser lacks or has off (as Lockdown Mode does).");
})();
