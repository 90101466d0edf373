// The first script to run. It starts the downloads, then PyScript, and owns the notice in #boot.
// The build puts it inline, so it needs no request, and can explain why the rest did not load.
(() => {
  "use strict";
  const html = document.documentElement;
  const release = JSON.parse(document.getElementById("release").textContent);
  const address = (path) => new URL(path, document.baseURI).href;
  // By then the deferred scripts have run too.
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const INCOMPLETE = "Part of it did not download. Check the connection.";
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
    console.error(error);
    if (failed || html.hasAttribute("data-ready")) return;
    if (await snapshot.giveUp()) return location.reload();
    // Browsers report every kind of network failure as a TypeError.
    if (error instanceof TypeError) refuse(INCOMPLETE);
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
      // Damaged memory might well run, and be wrong.
      const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", memory));
      if (hash.join() !== stored.headers.get("Checksum")) return void (await cache.delete(this.key));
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
    // The stylesheet comes first: the first screen waits for nothing else.
    const response = await fetch(address(release.paths[name]), { priority: "low" });
    if (!response.ok) throw new TypeError(`${response.url} answered ${response.status}`);
    return response;
  }

  async function compile(response) {
    // Streaming is refused unless the host names exactly this type.
    if (response.headers.get("Content-Type") === "application/wasm") {
      return WebAssembly.compileStreaming(response);
    }
    return WebAssembly.compile(await response.arrayBuffer());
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
      wasm: downloads.wasm.then(compile),
      stdlib: downloads.stdlib.then((response) => response.arrayBuffer()),
      app: downloads.app.then((response) => response.arrayBuffer()),
      snapshot: snapshot.load().catch(() => undefined),
    };
    // Never settles if one of the page's own scripts is missing, so the app is not run without it.
    const whole = parsed.then(() => failed && new Promise(() => {}));
    const running = import(address(`${release.boot}interpreter.js`)).then((interpreter) =>
      interpreter.run(release, parts, whole),
    );
    await Promise.all([running, ...Object.values(parts)]);
    snapshot.unmark();
  }

  function afterStart() {
    show();
    // Play goes on without offline use, so its failure is only logged.
    import(address(`${release.boot}offline.js`))
      .then((offline) => offline.keep(release, snapshot, { show, element, button }))
      .catch(console.warn);
  }

  // A script or stylesheet of the page itself that did not arrive.
  addEventListener(
    "error",
    ({ target }) => {
      if (target.matches && target.matches("script[defer], link[rel=stylesheet]")) {
        refuse(INCOMPLETE);
      }
    },
    true,
  );

  if (typeof WebAssembly === "object") start().then(afterStart, fail);
  else refuse("It needs WebAssembly, which this browser lacks or has off (as Lockdown Mode does).");
})();
