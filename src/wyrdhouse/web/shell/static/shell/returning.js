// This module saves drafts and folds on leaving a page, and restores them on coming back to it.

import * as drafts from "./drafts.js";
import { refresh } from "./live.js";
import { showNotice } from "./notices.js";
import * as place from "./place.js";

const isBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
const folds = `wyrdhouse:folds:${drafts.here()}`;

function leave() {
  drafts.save();
  sessionStorage.setItem(folds, JSON.stringify(place.openFolds()));
}

addEventListener("pagehide", leave);
document.addEventListener("visibilitychange", () => document.hidden && leave()); // A phone may close a hidden tab.

// Safari brings a page back just as it was left, however much has changed since.
addEventListener("pageshow", ({ persisted }) => persisted && refresh());

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-discard]")) return;
  drafts.discard();
  location.reload();
});

if (isBack) place.reopen(JSON.parse(sessionStorage.getItem(folds)) ?? []);
document.addEventListener("DOMContentLoaded", () => {
  const { filled, lost } = drafts.resume({ isBack });
  filled.forEach(place.unfold);
  if (filled.length) showNotice("resumed");
  if (lost.length) showNotice("lost", { input: lost.join(", ") });
});
