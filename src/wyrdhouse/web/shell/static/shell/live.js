// This module keeps an open page up to date, and says when the server is out of reach.

import { showStatus } from "./notices.js";
import { isTouched, page, parse, showRefresh } from "./page.js";

const TIMEOUT = 8000;
const TYPING = "textarea, select, input:not([type=checkbox], [type=radio])";

let lastTouch = 0;
let isLeaving = false;
let timer;
let pending = null; // The newest version waits here until it can be shown, so it is fetched only once.
let stale = null; // This names a page to fetch whatever its revision, and the drafts to drop from it.

// A cursor that was only left in a field does not count for long.
const isTyping = (field) =>
  field?.matches(TYPING) && (field.value !== field.defaultValue || Date.now() - lastTouch < TIMEOUT);

// A swap now would move a button from under a finger, close a keyboard or a menu, or pass for an answer.
const isBusy = () =>
  Date.now() - lastTouch < 400 ||
  isTouched() ||
  isTyping(document.activeElement) ||
  document.querySelector("#outbox[aria-busy=true], .htmx-request, .more[open]");

async function poll() {
  const polled = page();
  if (pending?.for !== polled) pending = null;
  const revision = pending?.version.getElementById("page").dataset.revision ?? (!stale && polled.dataset.revision);
  const reply = await fetch(location.href, {
    headers: revision ? { "X-Revision": revision } : {},
    signal: AbortSignal.timeout?.(TIMEOUT),
  });
  if (reply.status >= 500) return showStatus("unreachable");
  if (!reply.ok) return showStatus("barred");
  if (reply.status === 200) {
    const version = parse(await reply.text());
    if (!version.getElementById("page")) return showStatus("unreachable"); // It may be the Wi-Fi's sign-in page.
    pending = { for: polled, version };
  }
  if (pending?.for !== page() || isBusy()) return showStatus(null);
  if (showRefresh(pending.version, stale?.spent)) pending = stale = null;
}

function wait() {
  timer = setTimeout(tick, 1000 * (stale ? 1 : (page().dataset.poll ?? 3)));
}

async function tick() {
  timer = null;
  if (stale?.for !== page()) stale = null;
  if ((page().dataset.poll || stale) && !document.hidden) await poll().catch(() => isLeaving || showStatus("unreachable"));
  wait();
}

function pollNow() {
  if (timer === null) return; // A poll is under way.
  clearTimeout(timer);
  tick();
}

/** Fetch the page again, even if it is one that does not follow what others do. */
export function refresh(spent = []) {
  stale = { for: page(), spent: [...(stale?.spent ?? []), ...spent] };
  pending = null;
  pollNow();
}

document.addEventListener("pointerdown", () => (lastTouch = Date.now()));
document.addEventListener("visibilitychange", pollNow);
addEventListener("online", pollNow);
addEventListener("offline", pollNow);
addEventListener("pagehide", () => (isLeaving = true));
addEventListener("pageshow", () => (isLeaving = false));
wait();
