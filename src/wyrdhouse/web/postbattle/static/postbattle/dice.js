// Tapping faces types them into the form, and the last one sends it.
"use strict";

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".throw [data-face], .throw .slot");
  if (!button || button.form.classList.contains("htmx-request")) return;
  const form = button.form;
  const slots = [...form.querySelectorAll(".slot")];
  const count = Number(form.querySelector(".pad").dataset.count);
  const faces = (form.faces ??= []);
  const tapped = button.dataset.face?.split(" ");

  if (!tapped) faces.splice(slots.indexOf(button), 1);
  else if (faces.length < count) faces.push(...tapped.slice(0, count - faces.length));
  else faces.splice(0, count, ...tapped); // The last try was not sent: start again.

  slots.forEach((slot, index) => {
    const die = form.querySelector(`[data-face="${faces[index]}"] .die`);
    slot.replaceChildren(...(die ? [die.cloneNode(true)] : []));
    slot.disabled = !die;
  });
  for (const two of form.querySelectorAll(".pairs button")) two.disabled = count - faces.length === 1;
  form.elements.value.value = faces.join(" ");
  if (faces.length === count) form.requestSubmit();
});

// Where an exact number is to be picked, the last tick leaves nothing to confirm.
document.addEventListener("change", ({ target }) => {
  const list = target.closest("[data-wanted]");
  if (list && list.querySelectorAll(":checked").length === Number(list.dataset.wanted)) list.form.requestSubmit();
});

// Whoever listens to the page, or uses a keyboard, starts at each new question.
document.addEventListener("htmx:afterSwap", () => {
  document.querySelector("[data-focus]")?.focus({ preventScroll: true });
});
