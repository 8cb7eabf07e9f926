// This module shows the notices at the foot of the screen. Their words are in shell/notices.html.

import { all } from "./names.js";

const STATES = ["unreachable", "behind", "barred", "unsent"];

/** Show how the page stands with the server: one of `STATES`, or null if all is well. */
export function showStatus(state) {
  for (const each of STATES) document.getElementById(each).hidden = each !== state;
}

/** Make a notice from the template with that name, and fill in its `data-blank` elements. */
export function notice(name, texts = {}) {
  const made = document.getElementById(`notice-${name}`).content.firstElementChild.cloneNode(true);
  for (const blank of all("[data-blank]", made)) blank.textContent = texts[blank.dataset.blank];
  return made;
}

export const showNotice = (name, texts) => document.querySelector(".toasts").prepend(notice(name, texts));

document.addEventListener("click", ({ target }) => target.closest("[data-dismiss]")?.closest(".notice").remove());
