// Turns a tap on the table into a press of one of the page's own controls. No rule lives here.
"use strict";

(() => {
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const ON_A_TOKEN = 0.9; // Inches.
  const FINGER = 24; // Pixels, by which a finger may miss.
  const table = () => document.querySelector("#board > svg");
  let cursor = null;
  let isFinger = false;

  function placeOf(token) {
    const { e: x, f: y } = token.transform.baseVal[0].matrix;
    return { x, y };
  }

  const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

  const spots = () =>
    [...table().querySelectorAll(".places circle")].map(({ cx, cy, r }) => ({
      x: cx.baseVal.value,
      y: cy.baseVal.value,
      radius: r.baseVal.value,
    }));

  // A near miss counts, unless it lands on a place where the warrior could go.
  function tokenNear(at, miss) {
    const isPlace = spots().some((spot) => apart(spot, at) <= spot.radius);
    const reach = isPlace ? ON_A_TOKEN : Math.max(ON_A_TOKEN, miss);
    return [...table().querySelectorAll(".token")]
      .filter((each) => apart(placeOf(each), at) < reach)
      .sort((one, other) => apart(placeOf(one), at) - apart(placeOf(other), at))[0];
  }

  function chosenPlace() {
    const chosen = document.querySelector("[data-pick][aria-pressed=true]");
    const token = chosen && table().querySelector(`.token[data-id="${CSS.escape(chosen.dataset.pick)}"]`);
    return token ? placeOf(token) : spots()[0];
  }

  function centreOn(at) {
    if (!at) return;
    const board = document.getElementById("board");
    const { left, top, width, height } = board.getBoundingClientRect();
    const { x, y } = new DOMPoint(at.x, at.y).matrixTransform(table().getScreenCTM());
    board.scrollBy(x - left - width / 2, y - top - height / 2);
  }

  // It is kept for the tab, as each answer brings a new page.
  function showZoom() {
    const button = document.querySelector("[data-zoom]");
    const isZoomed = Boolean(button) && sessionStorage.zoomed === "true";
    document.getElementById("board").classList.toggle("zoomed", isZoomed);
    button?.setAttribute("aria-pressed", isZoomed);
    const goal = table().querySelector(".route circle");
    centreOn(goal ? { x: goal.cx.baseVal.value, y: goal.cy.baseVal.value } : chosenPlace());
  }

  function tap(at, miss = 0) {
    const token = tokenNear(at, miss);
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
    centreOn(cursor);
  }

  document.addEventListener("pointerdown", (event) => (isFinger = event.pointerType === "touch"));

  document.addEventListener("click", (event) => {
    if (event.target.closest("[data-zoom]")) {
      sessionStorage.zoomed = sessionStorage.zoomed !== "true";
      showZoom();
    } else if (event.target.closest("#board > svg")) {
      const toInches = table().getScreenCTM().inverse();
      tap(new DOMPoint(event.clientX, event.clientY).matrixTransform(toInches), isFinger ? FINGER * toInches.a : 0);
    }
  });

  document.addEventListener("keydown", (event) => {
    if (event.target.id !== "board" || !(event.key in ARROWS || event.key === "Enter")) return;
    event.preventDefault();
    cursor ??= chosenPlace() ?? { x: 1, y: 1 };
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
    showZoom();
    const account = document.querySelector(".playback-account");
    account.scrollTop = account.scrollHeight;
    const confirm = document.querySelector("[data-confirm]");
    if (!confirm) cursor = null;
    if (document.activeElement === document.body || confirm) (confirm ?? board).focus({ preventScroll: true });
  }

  document.addEventListener("wyrdhouse:answered", settle);
  document.addEventListener("wyrdhouse:refreshed", settle);
  settle();
})();
