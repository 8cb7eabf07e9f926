// Tapping faces types them into the form, and the last one sends it. The slots show what is typed.
"use strict";

function facesIn(form) {
  const faces = [...form.querySelectorAll(".pad[data-count] [data-face]")].map((each) => each.dataset.face);
  return form.elements.value.value.split(" ").filter((face) => faces.includes(face));
}

const diceWanted = (form) => Number(form.querySelector(".pad").dataset.count);

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".throw [data-face], .throw .slot");
  if (!button) return;
  const form = button.form;
  const [faces, count] = [facesIn(form), diceWanted(form)];
  const tapped = button.dataset.face?.split(" ");

  if (!tapped) faces.splice([...form.querySelectorAll(".slot")].indexOf(button), 1);
  else if (faces.length < count) faces.push(...tapped.slice(0, count - faces.length));
  else faces.splice(0, faces.length, ...tapped); // They were all there: start again.

  form.elements.value.value = faces.join(" ");
  form.elements.value.dispatchEvent(new Event("input", { bubbles: true }));
  if (faces.length === count) form.requestSubmit();
});

document.addEventListener("input", ({ target: { form } }) => {
  if (!form?.querySelector(".throw .slot")) return;
  const faces = facesIn(form);
  form.querySelectorAll(".slot").forEach((slot, index) => {
    const die = form.querySelector(`[data-face="${faces[index]}"] .die`);
    slot.replaceChildren(...(die ? [die.cloneNode(true)] : []));
    slot.disabled = !die;
  });
  for (const two of form.querySelectorAll(".pairs button")) two.disabled = diceWanted(form) - faces.length === 1;
});

// Where an exact number is to be picked, the last tick leaves nothing to confirm.
document.addEventListener("change", ({ target }) => {
  const list = target.closest("[data-wanted]");
  if (list && list.querySelectorAll(":checked").length === Number(list.dataset.wanted)) list.form.requestSubmit();
});

// Whoever listens to the page, or uses a keyboard, starts at each new question.
document.addEventListener("wyrdhouse:answered", () => {
  if (!document.querySelector(".refusal")) document.querySelector("[data-focus]")?.focus({ preventScroll: true });
});
