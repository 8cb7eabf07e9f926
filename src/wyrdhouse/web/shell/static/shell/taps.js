// This module turns each posted form into a tap for the outbox, and tells a double tap from two.
//
// A button in `data-repeats` counts every tap. Any other acts once, however it is hammered.
// Each time, the form gets the event "wyrdhouse:sent", with `detail.action`.

import * as drafts from "./drafts.js";
import { headingOver, INCIDENTAL_FIELDS, wordsOf } from "./names.js";
import * as outbox from "./outbox.js";

const DOUBLE_TAP = 300;

const uploading = new WeakSet();
let click = null;

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const meaning = (tap) => JSON.stringify([tap.address, tap.fields.filter(([name]) => !INCIDENTAL_FIELDS.includes(name))]);

/** Say whether the same tap still waits. A bare button that is tapped again after another is a new choice. */
function isRepeat(tap) {
  const earlier = [outbox.leaving, ...outbox.waiting()].filter(Boolean);
  return earlier.slice(tap.repeats || tap.drafts.length ? 0 : -1).some((each) => meaning(each) === meaning(tap));
}

/** The second half of a double tap would land on whatever takes the button's place. This catches it. */
function catchSecondTap() {
  if (!click?.detail || performance.now() - click.timeStamp > DOUBLE_TAP || !click.target.closest("button")) return;
  const cover = Object.assign(document.createElement("div"), { className: "double-tap-cover" });
  Object.assign(cover.style, { left: `${click.clientX}px`, top: `${click.clientY}px` });
  document.body.append(cover);
  cover.animate([], DOUBLE_TAP).onfinish = () => cover.remove();
}

/** Describe a tap, as in "Skritch: Stunned", or "Into the stash: Add the item (Item “Sword”)". */
function describe(form, button, typed) {
  const what = [headingOver(button ?? form), button && wordsOf(button)].filter(Boolean).join(": ");
  const input = typed.map(([, draft]) => draft.words).filter(Boolean).join(", ");
  return input && input.length < 60 ? `${what} (${input})` : what;
}

function tapOf(form, button, body) {
  const typed = drafts.send(form);
  return {
    id: newId(),
    at: Date.now(),
    page: drafts.here(),
    address: form.getAttribute("action") ?? drafts.here(),
    fields: [...body].filter(([, value]) => typeof value === "string"),
    words: describe(form, button, typed),
    drafts: typed,
    repeats: Boolean(button?.closest("[data-repeats]")),
  };
}

document.addEventListener("click", (event) => (click = event), { capture: true });

document.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (form.getAttribute("method") !== "post" || event.defaultPrevented) return;
  event.preventDefault();
  if (uploading.has(form) || (form.dataset.asks && !confirm(form.dataset.asks))) return;

  const body = new FormData(form);
  if (button?.name) body.append(button.name, button.value);
  const tap = tapOf(form, button, body);
  if (!tap.repeats) catchSecondTap();
  form.dispatchEvent(new CustomEvent("wyrdhouse:sent", { bubbles: true, detail: { action: body.get("_action") } }));

  if ([...form.elements].every(drafts.isStorable)) {
    const fields = tap.fields.map(([name, value]) => [name, name === "_once" ? tap.id : value]);
    if (isRepeat(tap)) {
      if (!tap.repeats) return outbox.flush();
      fields.push(["_again", "yes"]); // The server may question a second tap, unless it is known to be meant.
    }
    try {
      return outbox.add({ ...tap, fields });
    } catch {
      // It is too large for the browser to store.
    }
  }
  // It keeps the page's `_once`, so sending it again by hand still acts once.
  uploading.add(form);
  await outbox.sendNow(tap, body);
  uploading.delete(form);
});
