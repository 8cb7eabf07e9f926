// Enter in a field presses the button that belongs to that field, or none.
//
// A browser would press the form's first button, whatever that does. Here it is the only button of
// the nearest element around the field that has one. `data-default` marks a form's usual button,
// among several, and `data-no-enter` one that only a tap may press.

const FIELD = "select, input:not([type=file], [type=button], [type=submit])";

const buttonsIn = (element) => [...element.querySelectorAll("button, input")].filter((each) => each.type === "submit");

function buttonFor(field) {
  let around = field;
  while (around !== field.form && !buttonsIn(around).length) around = around.parentElement ?? field.form;
  const buttons = buttonsIn(around);
  // A hidden first button is HTML's own way to name the usual one.
  const usual = buttons.find((each, index) => each.matches("[data-default]") || (each.hidden && !index));
  if (usual || buttons.length !== 1) return usual;
  const [only] = buttons;
  const isChoice = around === field.form && only.name && !only.matches(".primary"); // It is a list of one choice.
  return isChoice || only.matches("[data-no-enter]") ? undefined : only;
}

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || event.isComposing || !field.form || !field.matches(FIELD)) return;
  const meant = buttonFor(field);
  if (meant === buttonsIn(field.form)[0]) return;
  event.preventDefault();
  meant?.click();
});
