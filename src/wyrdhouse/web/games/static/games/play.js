// Turns a tap on the table into a press of one of the page's own controls. No rule lives here.
"use strict";

(() => {
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const FINGER = 0.9; // Inches.
  const table = () => document.querySelector("#board > svg");
  let cursor = null;

  function placeOf(token) {
    const { e: x, f: y } = token.transform.baseVal[0].matrix;
    return { x, y };
  }

  const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

  function tap(at) {
    const [token] = [...table().querySelectorAll(".token")]
      .filter((each) => apart(placeOf(each), at) < FINGER)
      .sort((one, other) => apart(placeOf(one), at) - apart(placeOf(other), at));
    const id = token && CSS.escape(token.dataset.id);
    const pick = id && document.querySelector(`[data-pick="${id}"]`);
    const deed = id && document.querySelector(`[data-target="${id}"]`);
    const aim = document.getElementById("aim");
    const whyNot = document.getElementById("why-not");
    if (pick) pick.click();
    else if (deed) deed.focus({ focusVisible: true });
    else if (aim) {
      aim.elements.x.value = at.x.toFixed(1);
      aim.elements.y.value = at.y.toFixed(1);
      aim.requestSubmit();
    } else if (token && whyNot) {
      whyNot.elements.enemy.value = token.dataset.id;
      whyNot.requestSubmit();
    }
  }

  function showCursor() {
    table().querySelector(".cursor").setAttribute("transform", `translate(${cursor.x} ${cursor.y})`);
    table().classList.add("keyed");
  }

  document.addEventListener("click", (event) => {
    if (!event.target.closest("#board")) return;
    tap(new DOMPoint(event.clientX, event.clientY).matrixTransform(table().getScreenCTM().inverse()));
  });

  document.addEventListener("keydown", (event) => {
    if (event.target.id !== "board" || !(event.key in ARROWS || event.key === "Enter")) return;
    event.preventDefault();
    const chosen = document.querySelector("[data-pick][aria-pressed=true]");
    const token = chosen && table().querySelector(`.token[data-id="${CSS.escape(chosen.dataset.pick)}"]`);
    const spot = table().querySelector(".places circle");
    cursor ??= token ? placeOf(token) : { x: spot?.cx.baseVal.value ?? 1, y: spot?.cy.baseVal.value ?? 1 };
    const [east, south] = ARROWS[event.key] ?? [0, 0];
    const stride = event.shiftKey ? 3 : 0.5;
    cursor = { x: cursor.x + east * stride, y: cursor.y + south * stride };
    showCursor();
    if (event.key === "Enter") tap(cursor);
  });

  function settle() {
    const board = document.getElementById("board");
    if (!board) return;
    for (const level of board.querySelectorAll(".level")) {
      level.classList.toggle("above", Number(level.dataset.z) > Number(board.dataset.level));
    }
    const account = document.querySelector(".reel-account");
    account.scrollTop = account.scrollHeight;
    const confirm = document.querySelector("[data-confirm]");
    if (!confirm) cursor = null;
    if (document.activeElement === document.body || confirm) (confirm ?? board).focus({ preventScroll: true });
  }

  document.addEventListener("htmx:afterSettle", settle);
  settle();
})();
