// Taps wait here until the server answers them, through a dead network, a reload or a closed tab.
// They are sent one at a time, oldest first. Each has its own `_once`, so a resent one acts once.
//
// A tap holds its `id`, the `page` that it was made on, the `address` and `fields` to post, `words`
// for a person, its `drafts`, and when it was made (`at`). A refused one stays, with its `cause`,
// until the player has seen that.

import { deliver } from "./delivery.js";
import * as drafts from "./drafts.js";
import { refresh } from "./live.js";
import { all } from "./names.js";
import { notice, showNotice } from "./notices.js";
import { page, showAnswer, untouched } from "./page.js";

const STORAGE_KEY = "wyrdhouse:outbox";
const RETRY = 2000;
const SLOW = 1500;
const GONE = 10000;
const LIFE = 24 * 60 * 60 * 1000; // By the next club night, nobody expects an old tap to act.

const stored = () => JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? [];
const fieldOf = (tap, name) => new URLSearchParams(tap.fields).get(name);
const justMade = new Set(); // These taps were made on this page, and have not had to wait.

let sending = null; // This is the id of the tap that is on its way.
let state = null; // The notice about waiting taps is "sending", "waiting", or not shown yet.
let timer;

export const waiting = () => stored().filter((tap) => !tap.cause);

/** This is the tap whose answer is taking this tab to another page. */
export let leaving = null;

function update(change) {
  localStorage.setItem(STORAGE_KEY, JSON.stringify(change(stored())));
  render();
}

const remove = (id) => update((taps) => taps.filter((tap) => tap.id !== id));

function render(newState = state) {
  const [box, taps] = [document.getElementById("outbox"), waiting()];
  state = taps.length ? newState : null;
  box.setAttribute("aria-busy", Boolean(sending));
  const notices = stored()
    .filter((tap) => tap.cause)
    .map((tap) => {
      const made = notice("refused", tap);
      made.querySelector("a").href = tap.page;
      made.querySelector("button").value = tap.id;
      return made;
    });
  if (state) notices.push(notice(state, { count: taps.length, words: taps.map((tap) => tap.words).join(" · ") }));
  // Rendering the same again would take a button from under a finger, and be read aloud twice.
  if (notices.map((each) => each.outerHTML).join("") !== box.innerHTML) box.replaceChildren(...notices);
}

/** Later taps were made on the same page as the one just answered, so they have seen what it did. */
function rebase(answered, version) {
  const [old, basis] = [fieldOf(answered, "_basis"), version.querySelector("[name=_basis]")?.value];
  if (!old || !basis) return;
  const renew = (pair) => (pair[0] === "_basis" && pair[1] === old ? ["_basis", basis] : pair);
  update((taps) => taps.map((tap) => (tap.page === answered.page ? { ...tap, fields: tap.fields.map(renew) } : tap)));
}

function handleAnswer(tap, { cause, onward, version }) {
  const isHere = tap.page === drafts.here();
  const isLast = waiting().every((each) => each.id === tap.id);
  const isJustMade = justMade.delete(tap.id);
  remove(tap.id);
  if (cause) {
    drafts.read();
    drafts.restoreUnsent(tap.drafts, tap.page);
    // A refusal beside its form is enough only for a tap that was just made, and is the last.
    if (!(isJustMade && isLast && version)) update((taps) => [...taps, { ...tap, fields: [], drafts: [], cause }]);
  } else if (version) rebase(tap, version);

  if (isHere && onward) {
    leaving = tap;
    location.assign(onward);
    timer = setTimeout(resume, GONE); // The player may stop the browser from going there.
  } else if (isHere && version) {
    if (cause && !(isJustMade && isLast)) for (const each of all(".toasts > [data-cause]", version)) each.remove();
    showAnswer(version, fieldOf(tap, "_action"), cause || tap.repeats ? [] : tap.drafts);
  } else if (!cause) {
    showNotice("sent", tap);
    refresh();
  }
}

/** Send what waits, until it is all answered or the server is out of reach. */
export async function flush() {
  const [tap] = waiting();
  if (sending || leaving || !tap) return;
  clearTimeout(timer);
  sending = tap.id;
  render();
  timer = setTimeout(() => render(state ?? "sending"), SLOW);
  const outcome =
    Date.now() - tap.at > LIFE
      ? { cause: notice("old").textContent }
      : await deliver(tap.address, new URLSearchParams(tap.fields));
  await untouched();
  clearTimeout(timer);
  sending = null;
  if (outcome) {
    handleAnswer(tap, outcome);
    return flush();
  }
  justMade.clear();
  render("waiting");
  timer = setTimeout(flush, RETRY);
}

function resume() {
  leaving = null;
  render();
  flush();
}

export function add(tap) {
  update((taps) => [...taps, tap]);
  if (state !== "waiting") justMade.add(tap.id);
  flush();
}

/** Send a tap that must not be stored, such as a password or a file. With no answer, the player is told. */
export async function sendNow(tap, body) {
  const outcome = await deliver(tap.address, body);
  await untouched();
  justMade.add(tap.id);
  if (outcome) return handleAnswer(tap, outcome);
  drafts.restoreUnsent(tap.drafts, tap.page);
  if (!page().querySelector("[data-unkept]")) showNotice("unkept");
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-seen]")) remove(target.value);
  const last = target.matches("[data-cancel]") && waiting().at(-1);
  if (!last) return;
  remove(last.id);
  drafts.restoreUnsent(last.drafts, last.page);
  refresh(); // It may have arrived though its answer did not, and then the page shows that.
});

// Another tab may send what this one made.
addEventListener("storage", ({ key, oldValue }) => {
  if (key !== STORAGE_KEY) return;
  render();
  const left = new Set(stored().map((tap) => tap.id));
  const gone = (JSON.parse(oldValue) ?? []).filter((tap) => !left.has(tap.id) && tap.page === drafts.here());
  if (gone.length) refresh(gone.flatMap((tap) => tap.drafts));
});

addEventListener("online", flush);
document.addEventListener("visibilitychange", () => document.hidden || flush());
addEventListener("pageshow", resume);
