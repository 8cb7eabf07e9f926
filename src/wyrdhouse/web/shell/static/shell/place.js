// This module keeps the scroll, the open folds and the focus while the page is replaced.

import { all, keyed } from "./names.js";

const CONTROLS = "button, select, textarea, input:not([type=hidden]), [id]";
const LANDMARKS = "main :is(form, details, h2, h3, [id])";

const shut = new Set(); // It holds the keys of the folds that the reader closed.

const keyOf = (element, among) => [...among].find(([, each]) => each === element)?.[0];
const topOf = (element) => element.getBoundingClientRect().top;
const isFloating = (element) =>
  element && (["fixed", "sticky"].includes(getComputedStyle(element).position) || isFloating(element.parentElement));
const isFolded = (element) => element.parentElement.closest("details:not([open])");
const canAnchor = (element) => element?.offsetHeight && !isFolded(element) && !isFloating(element);

let pressed; // This is the key of the control that was last tapped.

document.addEventListener("click", ({ target }) => {
  pressed = keyOf(target.closest("button"), keyed(CONTROLS, document));
  const fold = target.closest("summary")?.parentElement;
  if (fold) shut[fold.open ? "add" : "delete"](keyOf(fold, keyed("details", document)));
});

export const openFolds = () => [...keyed("details", document)].filter(([, fold]) => fold.open).map(([key]) => key);

export function reopen(keys) {
  for (const [key, fold] of keyed("details", document)) fold.open = keys.includes(key) || (fold.open && !shut.has(key));
}

export function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

/** Note the place. Returns two functions for the new page: one unfolds it, and one scrolls and focuses. */
export function mark({ isAnswer }) {
  const folds = openFolds();
  const [left, top] = [scrollX, scrollY];
  const controls = keyed(CONTROLS, document);
  const { selectionStart, selectionEnd } = document.activeElement;
  const focus = keyOf(document.activeElement, controls);

  // The first of these that the new page also has stays still: the tapped button, or what is in view.
  const anchors = [...(isAnswer ? [[pressed, controls.get(pressed)]] : []), ...(top ? keyed(LANDMARKS, document) : [])]
    .filter(([, each]) => canAnchor(each) && topOf(each) >= 0 && topOf(each) < innerHeight)
    .map(([key, each]) => [key, topOf(each)]);

  // An answer may put other things into a box that scrolls, so only a refresh keeps these.
  const boxes = (isAnswer ? [] : all("#page [class]"))
    .filter((box) => box.scrollTop || box.scrollLeft)
    .map((box) => {
      const selector = `.${CSS.escape(box.classList[0])}`;
      return [selector, all(selector).indexOf(box), box.scrollLeft, box.scrollTop];
    });

  function goBack() {
    const twins = new Map([...keyed(CONTROLS, document), ...keyed(LANDMARKS, document)]);
    const twin = twins.get(focus);
    if (twin && document.activeElement === document.body) {
      twin.focus({ preventScroll: true });
      if (Number.isInteger(selectionStart)) twin.setSelectionRange(selectionStart, selectionEnd);
    }
    for (const [selector, index, x, y] of boxes) all(selector)[index]?.scrollTo(x, y);
    scrollTo(left, top);
    const [key, was] = anchors.find(([key]) => canAnchor(twins.get(key))) ?? [];
    if (key) scrollBy(0, topOf(twins.get(key)) - was);
  }

  return [() => reopen(folds), goBack];
}
