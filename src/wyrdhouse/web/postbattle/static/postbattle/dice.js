// Tapping faces types them into the form, and the last one sends it.
"use strict";

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".throw [data-face], .throw .slot");
  if (!button || button.form.classList.contains("htmx-request")) return;
  const form = button.form;
  const slots = [...form.querySelectorAll(".slot")];
  const count = Number(form.querySelector(".pad").dataset.count);
  const faces = (form.faces ??= []);

  if (!button.dataset.face) faces.splice(slots.indexOf(button), 1);
  else if (faces.length < count) faces.push(button.dataset.face);
  else faces.splice(0, count, button.dataset.face); // The last try was not sent: start again.

  slots.forEach((slot, index) => {
    const die = form.querySelector(`[data-face="${faces[index]}"] .die`);
    slot.replaceChildren(...(die ? [die.cloneNode(true)] : []));
    slot.disabled = !die;
  });
  form.elements.value.value = faces.join(" ");
  if (faces.length === count) form.requestSubmit();
});

// Whoever listens to the page, or uses a keyboard, starts at each new question.
document.addEventListener("htmx:afterSwap", () => {
  document.querySelector("[data-focus]")?.focus({ preventScroll: true });
});
