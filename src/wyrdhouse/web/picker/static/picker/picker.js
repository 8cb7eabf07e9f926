// A pack's own box ticks its rules. Only the rules' boxes are sent.
"use strict";

const choiceOf = (box) => box.closest(".choice");
const usualRules = (pack) => [...pack.querySelectorAll('[name="rule"]:not([data-optional])')];

// A rule that is not ticked is on all the same while a ticked one needs it.
function showNeeds() {
  const ticked = [...document.querySelectorAll('[name="rule"]:checked')].map(choiceOf);
  for (const box of document.querySelectorAll('[name="rule"]')) {
    const needer = ticked.find((other) => other.dataset.brings.split(" ").includes(box.value));
    const note = choiceOf(box).querySelector("[data-needed]");
    note.hidden = box.checked || !needer;
    note.textContent = note.hidden ? "" : `On, because “${needer.dataset.title}” needs it.`;
  }
}

function showCounts() {
  showNeeds();
  for (const count of document.querySelectorAll(".pack [data-count]")) {
    const fold = count.closest("details");
    const on = fold.querySelectorAll('[name="rule"]:checked, [data-needed]:not([hidden])').length;
    count.hidden = !on;
    count.textContent = `${on} on`;
  }
  for (const pack of document.querySelectorAll(".pack")) {
    const ticked = pack.querySelectorAll('[name="rule"]:checked').length;
    const whole = pack.querySelector("[data-whole]");
    if (!whole) continue;
    whole.checked = ticked > 0 && usualRules(pack).every((box) => box.checked);
    whole.indeterminate = ticked > 0 && !whole.checked;
  }
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-whole]")) {
    const pack = target.closest(".pack");
    const boxes = target.checked ? usualRules(pack) : pack.querySelectorAll('[name="rule"]');
    for (const box of boxes) box.checked = target.checked;
  }
  showCounts();
});

document.addEventListener("click", ({ target }) => {
  const pack = target.dataset.prefer;
  for (const radio of pack ? document.querySelectorAll("[data-pack]") : []) {
    if (radio.dataset.pack === pack) radio.checked = true;
  }
});

document.addEventListener("wyrdhouse:answered", showCounts);
document.addEventListener("wyrdhouse:refreshed", showCounts);
window.addEventListener("pageshow", showCounts);
