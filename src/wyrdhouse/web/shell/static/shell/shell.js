// Comforts only: every form also works without this file, and no rule lives here.
"use strict";

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-step]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  input.stepUp(Number(button.dataset.step));
  input.dispatchEvent(new Event("change", { bubbles: true }));
});

// A form's answer replaces the page. What was unfolded stays so, if it has an id.
let unfolded = [];

document.addEventListener("htmx:beforeSwap", () => {
  unfolded = [...document.querySelectorAll("details[id][open]")].map((each) => each.id);
});

document.addEventListener("htmx:afterSwap", () => {
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  reveal(document.querySelector(".refusal, [data-reveal]"));
});

function reveal(element) {
  for (let above = element; above; above = above.parentElement) {
    if (above.tagName === "DETAILS") above.open = true;
  }
  element?.scrollIntoView({ block: "nearest" });
}

function showTrouble(id) {
  for (const each of ["unsent", "failed"]) document.getElementById(each).hidden = each !== id;
}

document.addEventListener("htmx:sendError", () => showTrouble("unsent"));
document.addEventListener("htmx:timeout", () => showTrouble("unsent"));
document.addEventListener("htmx:responseError", () => showTrouble("failed"));
document.addEventListener("htmx:afterRequest", (event) => {
  if (event.detail.successful) showTrouble(null);
});
