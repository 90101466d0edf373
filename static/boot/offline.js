// After start-up: installs the service worker, offers updates, and has a snapshot made.

const html = document.documentElement;
const NOTICE_MS = 3000;
const SNAPSHOT_DELAY_MS = 2000; // leaves the first taps a quiet processor
const UPDATE_CHECK_MS = 60 * 60 * 1000;

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function watchForUpdates(registration, { show, element, button }) {
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  let accepted = false;

  function accept() {
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  }
  function offer() {
    const text = element("p", { textContent: "A new version is ready." });
    show(text, button("Update", accept), button("Later", () => show()));
  }
  function offerOnceInstalled(worker) {
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && workers.controller) offer();
    });
  }

  if (registration.waiting && controller) offer();
  offerOnceInstalled(registration.installing);
  registration.addEventListener("updatefound", () => offerOnceInstalled(registration.installing));
  workers.addEventListener("controllerchange", () => {
    // Only the tab that asked reloads. The others hold their whole version in memory.
    if (accepted) location.reload();
    else if (controller) offer();
    controller = workers.controller;
  });

  // A home-screen app can stay open for weeks without the navigation that prompts a check.
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < UPDATE_CHECK_MS) return;
    checked = Date.now();
    registration.update().catch(() => {}); // offline
  });
}

// Not `serviceWorker.ready`, which another site's worker higher up the origin would satisfy.
function activated(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  return new Promise((resolve, reject) => {
    const check = () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("The offline copy did not download"));
    };
    worker.addEventListener("statechange", check);
    check();
  });
}

function completeCache(registration) {
  const { port1, port2 } = new MessageChannel();
  registration.active.postMessage("complete", [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve());
  });
}

async function makeSnapshot(release, { cacheName, key }) {
  const stored = await caches.match(key, { cacheName });
  if (stored) return;
  await pause(SNAPSHOT_DELAY_MS);
  const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
  await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve());
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage({ release, cacheName, key });
  }).finally(() => worker.terminate());
  html.dataset.snapshot = "stored";
}

export async function keep(release, snapshot, notice) {
  if (snapshot.inUse) html.dataset.snapshot = "used";
  // Browsers offer service workers only over HTTPS and on localhost.
  if (!("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("sw.js");
  const first = !registration.active;
  watchForUpdates(registration, notice);
  await activated(registration);
  await completeCache(registration);
  html.dataset.offline = "ready";
  if (first) {
    const text = notice.element("p", { textContent: "Ready offline" });
    notice.show(text);
    pause(NOTICE_MS).then(() => text.remove());
  }
  await makeSnapshot(release, snapshot);
}
