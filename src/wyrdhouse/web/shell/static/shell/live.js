// Keeps an open page up to date, and says when the server is out of reach.

import { say } from "./notices.js";
import { isTouched, page, parse, showRefresh } from "./page.js";

const PATIENCE = 8000;
const TYPING = "textarea, select, input:not([type=checkbox], [type=radio])";

let lastTouch = 0;
let isLeaving = false;
let timer;
let held = null; // The newest version, held until it can be shown, so that waiting costs the server nothing.
let stale = null; // A page that is to be fetched whatever its revision, and the input that it is to lose.

// A cursor that was only left in a field does not count for long.
const isTyping = (field) =>
  field?.matches(TYPING) && (field.value !== field.defaultValue || Date.now() - lastTouch < PATIENCE);

// A swap now would move a button from under a finger, close a keyboard or a menu, or pass for an answer.
const isBusy = () =>
  Date.now() - lastTouch < 400 ||
  isTouched() ||
  isTyping(document.activeElement) ||
  document.querySelector("#outbox[aria-busy=true], .htmx-request, .more[open]");

async function poll() {
  const asking = page();
  if (held?.for !== asking) held = null;
  const revision = held?.version.getElementById("page").dataset.revision ?? (!stale && asking.dataset.revision);
  const reply = await fetch(location.href, {
    headers: revision ? { "X-Revision": revision } : {},
    signal: AbortSignal.timeout?.(PATIENCE),
  });
  if (reply.status >= 500) return say("adrift");
  if (!reply.ok) return say("barred");
  if (reply.status === 200) {
    const version = parse(await reply.text());
    if (!version.getElementById("page")) return say("adrift"); // Such as the Wi-Fi's own sign-in page.
    held = { for: asking, version };
  }
  if (held?.for !== page() || isBusy()) return say(null);
  if (showRefresh(held.version, stale?.spent)) held = stale = null;
}

function wait() {
  timer = setTimeout(tick, 1000 * (stale ? 1 : (page().dataset.poll ?? 3)));
}

async function tick() {
  timer = null;
  if (stale?.for !== page()) stale = null;
  if ((page().dataset.poll || stale) && !document.hidden) await poll().catch(() => isLeaving || say("adrift"));
  wait();
}

function hurry() {
  if (timer === null) return; // A poll is under way.
  clearTimeout(timer);
  tick();
}

/** Fetch the page again, even if it is one that does not follow what others do. */
export function refresh(spent = []) {
  stale = { for: page(), spent: [...(stale?.spent ?? []), ...spent] };
  held = null;
  hurry();
}

document.addEventListener("pointerdown", () => (lastTouch = Date.now()));
document.addEventListener("visibilitychange", hurry);
addEventListener("online", hurry);
addEventListener("offline", hurry);
addEventListener("pagehide", () => (isLeaving = true));
addEventListener("pageshow", () => (isLeaving = false));
wait();
