// This script shows the frames that were drawn beforehand. It knows nothing of the game.
"use strict";

(() => {
  const playback = document.querySelector(".playback");
  const frames = JSON.parse(document.getElementById("playback-frames").textContent);
  const [table, slider, speed, button, account] = ["svg", "input", "select", "[data-play]", "ol"].map(
    (selector) => playback.querySelector(selector),
  );
  const lines = [...account.children];
  const bareGround = new Map([...table.querySelectorAll("[data-area]")].map((a) => [a.dataset.area, a.outerHTML]));
  const drawn = new Map();
  let now = 0;
  let timer = null;

  function parsed(svg) {
    const holder = document.createElementNS("http://www.w3.org/2000/svg", "g");
    holder.innerHTML = svg;
    return holder.firstElementChild;
  }

  // Call `draw` only if the piece looks different from when it was last drawn.
  function redraw(key, svg, draw) {
    if (drawn.get(key) !== svg) draw(svg ? parsed(svg) : null);
    drawn.set(key, svg);
  }

  const placeOf = (token) => token.getAttribute("transform").replace(/\((\S+) (\S+)\)/, "($1px, $2px)");

  function drawToken(id, token, glides) {
    const old = table.querySelector(`.tokens > [data-id="${CSS.escape(id)}"]`);
    if (token) table.querySelector(".tokens").append(token);
    if (token && old && glides) {
      token.animate({ transform: [placeOf(old), placeOf(token)] }, { duration: speed.value * 0.7, easing: "ease" });
    }
    old?.remove();
  }

  function show(index) {
    const next = Math.max(0, Math.min(frames.length - 1, index));
    const glides = next === now + 1 && !matchMedia("(prefers-reduced-motion)").matches;
    const past = frames.slice(0, (now = next) + 1);
    const tokens = Object.assign({}, ...past.map((frame) => frame.tokens));
    const areas = Object.assign({}, ...past.map((frame) => frame.areas));
    for (const id of new Set(frames.flatMap((frame) => Object.keys(frame.tokens)))) {
      redraw(`token ${id}`, tokens[id], (token) => drawToken(id, token, glides));
    }
    for (const [id, bare] of bareGround) {
      redraw(`area ${id}`, areas[id] ?? bare, (area) => table.querySelector(`[data-area="${CSS.escape(id)}"]`).replaceWith(area));
    }
    const darkness = past.findLast((frame) => frame.darkness)?.darkness ?? '<g class="darkness"/>';
    redraw("darkness", darkness, (layer) => table.querySelector(".darkness").replaceWith(layer));
    table.querySelector(".marks").innerHTML = past.slice(-4).map((frame) => `<g>${frame.marks}</g>`).join("");
    table.querySelector(".frame text").textContent = frames[now].caption;
    for (const token of table.querySelectorAll(".tokens > *")) {
      token.classList.toggle("acting", frames[now].actors.includes(token.dataset.id));
    }
    slider.value = now;
    account.querySelector("[aria-current]")?.removeAttribute("aria-current");
    lines[now].setAttribute("aria-current", "step");
    account.scrollTop = lines[now].offsetTop - account.clientHeight * 0.6;
  }

  function play(isOn) {
    clearTimeout(timer);
    timer = null;
    button.textContent = isOn ? "Pause" : "Play";
    if (isOn) timer = setTimeout(() => (show(now + 1), play(now < frames.length - 1)), speed.value);
  }

  function go(index) {
    play(false);
    show(index);
  }

  if (!frames.length) return;
  button.addEventListener("click", () => {
    if (!timer && now === frames.length - 1) show(0);
    play(!timer);
  });
  for (const step of playback.querySelectorAll("[data-jump]")) {
    step.addEventListener("click", () => go(now + Number(step.dataset.jump)));
  }
  slider.addEventListener("input", () => go(Number(slider.value)));
  account.addEventListener("click", (event) => {
    if (event.target.closest("li")) go(lines.indexOf(event.target.closest("li")));
  });
  show(Math.max(0, lines.findIndex((line) => line.matches(".playback-turn"))));
})();
