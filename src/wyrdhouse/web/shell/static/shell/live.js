// Keeps an open page up to date, and says when the server is out of reach.
// After a refresh, `document` gets the event "wyrdhouse:refreshed".
"use strict";

(() => {
  const PATIENCE = 8000;
  const TYPING = "textarea, select, input:not([type=checkbox], [type=radio])";
  const PASSING_FIELDS = ["csrfmiddlewaretoken", "_once", "_basis"];

  const page = () => document.getElementById("page");
  const inUse = new WeakSet(); // Forms that were typed in, or sent without an answer.
  let lastTouch = 0;
  let isLeaving = false;
  let timer;

  for (const type of ["input", "change", "htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(type, (event) => {
      const form = event.target.closest("form");
      if (form) inUse.add(form);
    });
  }
  // Such a button fills its form in, as the faces of a die do.
  document.addEventListener("click", (event) => {
    const form = event.target.closest("button[type=button]")?.form;
    if (form) inUse.add(form);
  });
  document.addEventListener("pointerdown", () => (lastTouch = Date.now()));
  addEventListener("pagehide", () => (isLeaving = true));
  addEventListener("pageshow", () => (isLeaving = false));

  function say(id) {
    for (const each of ["adrift", "behind", "barred"]) document.getElementById(each).hidden = each !== id;
  }

  // A swap now would move a button from under a finger, or close a keyboard or a menu.
  const isBusy = () =>
    Date.now() - lastTouch < 400 ||
    document.activeElement?.matches(TYPING) ||
    document.querySelector(".htmx-request, .more[open]");

  function nameOf(form) {
    const hidden = [...form.querySelectorAll("input[type=hidden]")];
    const lasting = hidden.filter((input) => !PASSING_FIELDS.includes(input.name));
    return JSON.stringify(lasting.map((input) => [input.name, input.value]));
  }

  const hasInput = (form) => form.querySelector("textarea, select, input:not([type=hidden])");

  // A form in use moves over whole. It keeps its key, so sending it again still acts once.
  function swap(fresh) {
    const old = page();
    const twins = new Map([...fresh.querySelectorAll("form")].map((form) => [nameOf(form), form]));
    const kept = [...old.querySelectorAll("form")].filter((form) => inUse.has(form) || form.querySelector(".refusal"));
    if (kept.some((form) => hasInput(form) && !twins.has(nameOf(form)))) return false;

    const focused = document.activeElement;
    const folds = [...old.querySelectorAll("details[id]")].map((each) => [each.id, each.open]);
    for (const form of kept) twins.get(nameOf(form))?.replaceWith(form);
    fresh.querySelector(".toasts").prepend(...old.querySelectorAll(".toasts .notice:not([id], .passing)"));
    old.replaceWith(fresh);
    for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
    (focused.isConnected ? focused : document.getElementById(focused.id))?.focus({ preventScroll: true });
    htmx.process(fresh);
    document.dispatchEvent(new Event("wyrdhouse:refreshed"));
    return true;
  }

  // The newest answer, held until it can be shown, so that waiting costs the server nothing.
  let held = null;

  async function poll() {
    const asking = page();
    if (held?.for !== asking) held = null;
    const reply = await fetch(location.href, {
      headers: { "X-Revision": (held?.fresh ?? asking).dataset.revision },
      signal: AbortSignal.timeout?.(PATIENCE),
    });
    if (reply.status >= 500) return say("adrift");
    if (!reply.ok) return say("barred");
    if (reply.status === 200) {
      const parsed = new DOMParser().parseFromString(await reply.text(), "text/html");
      held = { for: asking, fresh: document.adoptNode(parsed.getElementById("page")) };
    }
    if (held?.for !== page() || isBusy()) return say(null);
    if (!swap(held.fresh)) return say("behind");
    held = null;
  }

  async function tick() {
    timer = null;
    if (page().dataset.poll && !document.hidden) await poll().catch(() => isLeaving || say("adrift"));
    timer = setTimeout(tick, 1000 * (page().dataset.poll ?? 3));
  }

  function hurry() {
    if (timer === null) return; // A poll is under way.
    clearTimeout(timer);
    tick();
  }

  addEventListener("online", hurry);
  addEventListener("offline", hurry);
  document.addEventListener("visibilitychange", hurry);
  timer = setTimeout(tick, 1000 * (page().dataset.poll ?? 3));
})();
