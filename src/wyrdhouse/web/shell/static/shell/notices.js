// The notices at the foot of the screen. Their words are in shell/notices.html.

import { all } from "./names.js";

const STATES = ["adrift", "behind", "barred", "unsent"];

/** Show how the page stands with the server: one of `STATES`, or null if all is well. */
export function say(state) {
  for (const each of STATES) document.getElementById(each).hidden = each !== state;
}

/** A notice from the template with that name, with text for each of its `data-blank` elements. */
export function notice(name, texts = {}) {
  const made = document.getElementById(`notice-${name}`).content.firstElementChild.cloneNode(true);
  for (const blank of all("[data-blank]", made)) blank.textContent = texts[blank.dataset.blank];
  return made;
}

export const tell = (name, texts) => document.querySelector(".toasts").prepend(notice(name, texts));

document.addEventListener("click", ({ target }) => target.closest("[data-dismiss]")?.closest(".notice").remove());
