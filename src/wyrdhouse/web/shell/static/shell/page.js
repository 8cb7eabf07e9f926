// This module swaps in a new version of the page, and keeps the reader's input and place.
//
// `document` then gets an event, for scripts that add to the page:
//   wyrdhouse:answered    after this phone's own tap, with `detail.action`
//   wyrdhouse:refreshed   after a change that was made elsewhere

import * as drafts from "./drafts.js";
import { all, keyed } from "./names.js";
import { showStatus, showNotice } from "./notices.js";
import * as place from "./place.js";

export const page = () => document.getElementById("page");

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

// A button that is replaced between a finger's landing and its click never gets that click.
let touchedUntil = 0;
for (const [type, lasts] of Object.entries({ pointerdown: 1500, pointerup: 150, pointercancel: 0, click: 0 })) {
  document.addEventListener(type, () => (touchedUntil = Date.now() + lasts), { capture: true });
}

export const isTouched = () => Date.now() < touchedUntil;

export async function untouched() {
  while (isTouched()) await new Promise((resolve) => setTimeout(resolve, 20));
}

const isRefusedText = (field) => field.type === "text" && field.form.querySelector(".refusal");

function replace(version, event) {
  const isAnswer = event.type === "wyrdhouse:answered";
  const [old, fresh] = [page(), version.getElementById("page")];
  const [unfold, goBack] = place.mark({ isAnswer });
  if (!isAnswer) {
    // Only the answer to a tap holds a refusal, and whatever else its form then asks.
    const twins = keyed("form", fresh);
    for (const [key, form] of keyed("form", old)) if (form.querySelector(".refusal")) twins.get(key)?.replaceWith(form);
    fresh.querySelector(".toasts").prepend(...all(".toasts > .notice:not([id], .passing)", old));
  }
  fresh.querySelector("#outbox").replaceWith(old.querySelector("#outbox"));
  old.replaceWith(fresh);
  document.title = version.title;
  htmx.process(fresh);
  unfold();
  const { filled, lost } = drafts.write({ isAnswer });
  if (isAnswer) filled.filter(isRefusedText).forEach(place.unfold);
  if (lost.length) showNotice("lost", { input: lost.join(", ") });
  document.dispatchEvent(event);
  goBack();
}

/** Show the answer to a tap. `spent` is the input that the server took. */
export function showAnswer(version, action = "", spent = []) {
  drafts.read();
  drafts.forgetSent(spent);
  replace(version, new CustomEvent("wyrdhouse:answered", { detail: { action } }));
  const news = document.querySelector(".refusal") ?? document.querySelector("[data-reveal]");
  if (!news) return;
  place.unfold(news);
  news.scrollIntoView({ block: "nearest" });
}

/** Show what has changed elsewhere, unless that has no room for what is typed here. */
export function showRefresh(version, spent = []) {
  drafts.read();
  if (!drafts.fitIn(version)) return showStatus("behind");
  drafts.forgetSent(spent);
  replace(version, new Event("wyrdhouse:refreshed"));
  return true;
}

// htmx fetches for `hx-get`. Where that is the whole page, it is shown as any other answer is.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target !== page() || !detail.shouldSwap) return;
  detail.shouldSwap = false;
  showAnswer(parse(detail.serverResponse));
});
for (const type of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(type, () => showStatus("unsent"));
}
