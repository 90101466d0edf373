// The browser's half of ui/browser.py: it turns events into messages, and patches the page.
// It knows nothing of dice or rules, and needs no element until it is called.
(() => {
  "use strict";
  const html = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const EVENTS = ["click", "input", "change", "submit", "keydown", "message-for-python"];
  const MOST_QUEUED = 100;
  let queue = []; // null once Python is live
  let state = {};
  let wantsFocus = null;

  // Events to messages

  function send(...detail) {
    document.body?.dispatchEvent(new CustomEvent("message-for-python", { detail, bubbles: true }));
  }

  // Half of an emoji, left by a length limit, could not be stored.
  const whole = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");
  const carried = (element, name, ...more) =>
    element?.dataset[name] && [...JSON.parse(element.dataset[name]), ...more];

  const readers = {
    click({ target }) {
      if (target === byId("dialog")) return ["screen.close_dialog"]; // its backdrop
      return carried(target.closest("[data-do]"), "do");
    },
    input: ({ target }) => carried(target, "input", whole(target.value)),
    change: ({ target }) => carried(target, "change", whole(target.value)),
    submit(event) {
      event.preventDefault();
      return carried(event.target, "submit", whole(event.target.elements.text.value));
    },
    keydown(event) {
      const { key, shiftKey, target } = event;
      if (!state.shortcuts || event.repeat || event.altKey || key?.length !== 1) return null;
      if (key === " " || target.closest("input, textarea, select, dialog")) return null;
      let name = shiftKey ? key.toUpperCase() : key.toLowerCase();
      if (event.ctrlKey || event.metaKey) name = { z: "z", Z: "y", y: "y" }[name];
      if (!name) return null;
      event.preventDefault();
      return ["keys.press", name];
    },
    "message-for-python": (event) => event.detail,
  };

  function read(event) {
    const message = readers[event.type](event);
    return message ? JSON.stringify(message) : "";
  }

  // A field shows what the table holds: what was accepted, or else what it held before.
  function settle({ type, target }, accepted) {
    if (type === "submit" && accepted && !("keep" in target.dataset)) target.reset();
    if (type !== "change") return;
    if (target.options) for (const option of target.options) option.selected = option.defaultSelected;
    else target.value = target.defaultValue;
  }

  function enqueue(event) {
    const message = read(event);
    if (!message || queue.length >= MOST_QUEUED) return;
    queue.push(message);
    if (event.type === "click" || event.type === "submit") {
      event.target.closest("button, form")?.classList.add("queued");
    }
  }
  for (const name of EVENTS) document.addEventListener(name, enqueue);

  // The keypad types into the notation field, at its caret.
  document.addEventListener("click", ({ target }) => {
    const text = target.closest("[data-key]")?.dataset.key;
    if (text === undefined) return;
    const field = byId("notation");
    const { selectionStart: start, selectionEnd: end } = field;
    field.setRangeText(text, text || start < end ? start : Math.max(start - 1, 0), end, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  document.addEventListener("mousedown", (event) => {
    if (event.target.closest("[data-key]")) event.preventDefault(); // keeps the caret showing
  });

  document.addEventListener("change", ({ target }) => {
    const [file] = target.dataset.file ? target.files : [];
    if (!file) return;
    const message = carried(target, "file", file.size);
    target.value = ""; // so that the same file can be chosen again
    if (file.size > target.dataset.most) return send(...message, null);
    const reader = new FileReader();
    reader.onload = () => send(...message, reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () => send(...message, null);
    reader.readAsDataURL(file);
  });

  // Typing a number replaces the old one.
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches?.(".dial input, input[readonly], dialog input[autofocus]")) target.select();
  });
  // Escape, or a phone's Back.
  document.addEventListener(
    "close",
    ({ target }) => !target.open && target.dataset.place && send("screen.close_dialog"),
    true,
  );
  addEventListener("hashchange", () => queue || send("routes.visit", location.href));

  let storageTimer;
  addEventListener("storage", () => {
    // One action in another tab writes several keys.
    clearTimeout(storageTimer);
    storageTimer = setTimeout(() => send("screen.stored"), 20);
  });

  const columns = () => Number(getComputedStyle(html).getPropertyValue("--columns")) || 1;
  let knownColumns;
  addEventListener("resize", () => {
    if (!queue && columns() !== knownColumns) send("screen.resize", (knownColumns = columns()));
  });

  // Patching

  // What makes a control the same one after a redraw.
  function identity(element) {
    const { dataset, form } = element;
    const message = dataset.do ?? dataset.change ?? dataset.input ?? dataset.key;
    const name = element.getAttribute("aria-label") ?? element.getAttribute("href");
    return element.id || `${element.tagName} ${form ? name : (message ?? name)}`;
  }

  function onBeforeElUpdated(from, to) {
    if (from.isEqualNode(to)) return false;
    if (from.tagName === "DIALOG") to.open = from.open;
    // Keep what is being typed, unless Python has given the field a new value.
    const typed = from.tagName === "INPUT" || from.tagName === "TEXTAREA";
    if (typed && from.type !== "file" && from.defaultValue === to.defaultValue) {
      if (identity(from) === identity(to)) to.value = from.value;
    }
    return true;
  }

  function patch(id, text) {
    const element = byId(id);
    const place = element.dataset.place;
    const template = document.createElement("template");
    template.innerHTML = text;
    morphdom(element, document.adoptNode(template.content.firstChild), { onBeforeElUpdated });
    if (element.dataset.place !== place) element.scrollTop = 0;
    return element.dataset.place !== place;
  }

  const remembered = (element) =>
    element &&
    element !== document.body && {
      element,
      identity: identity(element),
      text: element.textContent,
      region: element.closest("section, dialog, header, nav, #roll-bar"),
    };

  // Back on the same control, or else on its region, and never lost to the top of the page.
  function refocus(was) {
    if (!was) return;
    const same = (element) => identity(element) === was.identity;
    const now = document.activeElement;
    if (now === was.element ? same(now) : now !== document.body) return;
    const controls = [...(was.region?.querySelectorAll("a, button, input, select, textarea") ?? [])];
    const alike = (element) => was.text && element.textContent === was.text;
    const region = was.region?.matches("dialog") ? byId("dialog-title") : was.region;
    const found = [controls.find(same), controls.find(alike), region, byId(`pane-${state.tab}`)];
    for (const element of found) {
      element?.focus({ preventScroll: true });
      if (element && document.activeElement === element) return;
    }
  }

  let opener;
  function showDialog(renewed, was) {
    const dialog = byId("dialog");
    if (!dialog.dataset.place) return;
    if (!dialog.open) {
      opener = was;
      dialog.showModal();
    }
    if (!renewed) return;
    // Where there are faces to tap, a phone's keyboard would only cover them.
    const tapping = matchMedia("(pointer: coarse)").matches && dialog.querySelector(".faces");
    ((!tapping && dialog.querySelector("[autofocus]")) || byId("dialog-title")).focus();
  }

  function draw(json) {
    const [regions, next] = JSON.parse(json);
    const dialog = byId("dialog");
    let was = remembered(document.activeElement);
    state = next;
    byId("app").dataset.tab = state.tab;
    const renewed = "dialog" in regions && patch("dialog", regions.dialog);
    // First, since a result is not announced from behind an open dialog.
    if (dialog.open && !dialog.dataset.place) {
      dialog.close();
      was = opener;
    }
    for (const [id, text] of Object.entries(regions)) if (id !== "dialog") patch(id, text);
    showDialog(renewed, was);
    if (wantsFocus) byId(wantsFocus).focus();
    else if (!(renewed && dialog.open)) refocus(was);
    wantsFocus = null;
    if (regions.top) requestAnimationFrame(revealSeat); // measuring now would force a layout
    keepAwake();
  }

  let revealed;
  function revealSeat() {
    const seat = document.querySelector("#seats [aria-pressed=true]");
    if (seat && seat.dataset.do !== revealed) seat.scrollIntoView({ block: "nearest", inline: "nearest" });
    revealed = seat?.dataset.do;
  }

  // The device

  let wakeLock = null;
  function keepAwake() {
    const wanted = state.awake && !document.hidden;
    if (wanted && !wakeLock) wakeLock = navigator.wakeLock?.request("screen").catch(() => null);
    if (!wanted && wakeLock) {
      wakeLock.then((lock) => lock?.release());
      wakeLock = null;
    }
  }
  document.addEventListener("visibilitychange", keepAwake);

  const stores = {
    read: (key) => localStorage.getItem(key),
    write: (key, text) => localStorage.setItem(key, text),
    remove: (key) => localStorage.removeItem(key),
    readAll: (prefix) => Object.entries(localStorage).filter(([key]) => key.startsWith(prefix)),
  };

  function storage(operation, ...details) {
    try {
      return JSON.stringify({ value: stores[operation](...details) });
    } catch (error) {
      return JSON.stringify({ error: error.name === "QuotaExceededError" ? "full" : "blocked" });
    }
  }

  // The clipboard API is missing on a plain-HTTP address, such as one on the local network.
  function copyBySelection(text) {
    const onCopy = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.querySelector("dialog input[readonly]")?.select();
    document.addEventListener("copy", onCopy);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", onCopy);
    return copied ? Promise.resolve() : Promise.reject();
  }

  function copy(text) {
    // Later, since Python may still be in the middle of this tap.
    const tell = (...notice) => setTimeout(() => send("screen.tell", ...notice));
    (navigator.clipboard?.writeText(text) ?? copyBySelection(text)).then(
      () => tell("Copied.", false),
      () => tell("The browser refused to copy. Select the link, and copy it by hand.", true),
    );
  }

  window.tableside = {
    read,
    settle,
    draw,
    storage,
    copy,
    columns: () => (knownColumns = columns()),
    address: () => location.href,
    offset: () => -new Date().getTimezoneOffset(),
    focus: (id) => void (wantsFocus = id),
    vibrate: () => void navigator.vibrate?.(25),
    persist: () => void navigator.storage?.persist?.().catch(() => {}),
    markReady: () => html.setAttribute("data-ready", ""),

    go(fragment, replace) {
      if (location.hash !== fragment) history[replace ? "replaceState" : "pushState"](null, "", fragment);
    },

    goLive() {
      for (const name of EVENTS) document.removeEventListener(name, enqueue);
      const queued = `[${queue}]`;
      queue = null;
      return queued;
    },

    share(text, url) {
      if (!navigator.share) return copy(url);
      navigator.share({ text, url }).catch((error) => error.name === "AbortError" || copy(url));
    },

    download(name, text, type) {
      const href = URL.createObjectURL(new Blob([text], { type }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
})();
