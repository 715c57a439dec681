// The page's controls. This follows board.js in one script.
/* global Side, clamp, element, unbroken */

/** At single speed, in milliseconds. */
const STEP_TIME = 800;

/** A label with all arrows alike, all numbers alike, and a range such as A-C cut to its start.
 * @param {string} label */
const shapeOf = (label) => label.replace(/[-~].$/, "").replace(/\d+/, "0").replace(/[←-↙]/, "→");

/** The controls, which keep the sides on the same step. */
class Player {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {Side[]} */
    this.sides = [];
    this.slider = element("#slider", HTMLInputElement);
    this.playButton = element("#play", HTMLButtonElement);
    this.animation = 0;
    this.last = 0;
    this.index = 0;
    /** The cell picked in an overview, which holds until the next step. @type {number[] | null} */
    this.spot = null;
  }

  /** @param {Game} game */
  open(game) {
    const figures = document.querySelectorAll("figure");
    this.game = game;
    this.sides = game.sides.map((steps, side) => new Side(figures[side], game, steps));
    for (const side of this.sides) {
      side.canvas.onclick = (click) => {
        this.spot = side.cellAt(click);
        this.draw();
      };
    }
    // The report's own template wrote this, and escaped the outputs in it.
    element("#answers", HTMLElement).innerHTML = game.answers;
    this.last = Math.max(...game.sides.map((steps) => steps.length - 1));
    this.slider.max = String(this.last);
    element("#conclusion", HTMLElement).textContent = game.conclusion;
    for (const sample of document.querySelectorAll("#legend [data-label]")) {
      const label = sample.getAttribute("data-label") ?? "";
      const alike = game.tiles.filter((it) => shapeOf(it.label) === shapeOf(label));
      const tile = alike.find((it) => it.mark === "None") ?? alike[0];
      const hasOneRole = alike.every((it) => it.role === tile.role);
      sample.className = tile && hasOneRole ? `tile ${tile.role} ${tile.mark}` : "tile";
    }
    this.jump(game.opening);
  }

  /** @param {number} index */
  show(index) {
    this.index = clamp(index, 0, this.last);
    this.spot = null;
    this.draw();
    this.slider.value = String(this.index);
    const position = String(this.index).padStart(String(this.last).length);
    element("#position", HTMLElement).textContent = `${position} / ${this.last}`;
    const parting = element("#parting", HTMLElement);
    const isHere = parting.classList.toggle("here", this.index === this.game.parting);
    parting.textContent = parting.dataset[isHere ? "here" : "go"] ?? "";
    parting.hidden = this.game.parting === null;
    const difference = document.getElementById("difference");
    if (difference) difference.textContent = isHere ? unbroken(this.game.difference) : "";
    const answers = element("#answers", HTMLElement);
    answers.hidden = this.index < this.last || !this.game.answers;
    if (!answers.hidden) answers.querySelectorAll("pre").forEach(scrollToMark);
  }

  /** The sides show the same part of their boards, unless that would hide the action of one. */
  draw() {
    this.sides.forEach((side) => side.seek(this.index));
    const [first, last] = [this.sides[0], this.sides[this.sides.length - 1]];
    const middle = first.step.action.map((place, axis) => (place + last.step.action[axis]) / 2);
    last.corner = first.corner;
    for (const side of this.sides) {
      side.follow(this.spot ?? middle);
      if (!this.spot && !side.sees(side.step.action)) side.follow(side.step.action);
      side.draw();
    }
  }

  /** Pauses, on another step. @param {number} index */
  jump(index) {
    this.setPlaying(false);
    this.show(index);
  }

  /** @param {1 | -1} direction */
  jumpToEvent(direction) {
    /** @type {(index: number) => boolean} */
    const isEvent = (index) =>
      index === this.game.parting || this.game.sides.some((steps) => steps[index]?.eventful);
    let index = this.index + direction;
    while (index > 0 && index < this.last && !isEvent(index)) index += direction;
    this.jump(index);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    cancelAnimationFrame(this.animation);
    this.playButton.ariaPressed = String(isPlaying);
    // A screen reader says each caption, but could not keep up with play.
    element("#sides", HTMLElement).ariaLive = isPlaying ? "off" : "polite";
  }

  playOrPause() {
    if (this.playButton.ariaPressed === "true") return this.setPlaying(false);
    this.setPlaying(true);
    this.show(this.index < this.last ? this.index + 1 : 0);
    const speed = element("#speed", HTMLSelectElement);
    let [before, due] = [performance.now(), 0];
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and should not leap ahead when it is back.
      due += (Math.min(now - before, STEP_TIME) * Number(speed.value)) / STEP_TIME;
      before = now;
      if (due >= 1) this.show(this.index + Math.floor(due));
      due %= 1;
      if (this.index === this.last) this.setPlaying(false);
      else this.animation = requestAnimationFrame(tick);
    };
    tick();
  }
}

/** @param {Player} player */
function connectControls(player) {
  /** @type {Record<string, () => void>} */
  const actions = {
    "first": () => player.jump(0),
    "last": () => player.jump(player.last),
    "previous-event": () => player.jumpToEvent(-1),
    "back": () => player.jump(player.index - 1),
    "play": () => player.playOrPause(),
    "forward": () => player.jump(player.index + 1),
    "next-event": () => player.jumpToEvent(1),
    "parting": () => player.jump(player.game.parting ?? 0),
  };
  for (const [id, action] of Object.entries(actions)) {
    document.getElementById(id)?.addEventListener("click", action);
  }
  player.slider.addEventListener("input", () => player.jump(player.slider.valueAsNumber));
  // A control keeps its own keys only for someone who came to it with the keyboard.
  let isTabbing = false;
  addEventListener("pointerdown", () => (isTabbing = false));
  addEventListener("keydown", (event) => {
    isTabbing ||= event.key === "Tab";
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      "ArrowLeft": actions[event.shiftKey ? "previous-event" : "back"],
      "ArrowRight": actions[event.shiftKey ? "next-event" : "forward"],
      "Home": actions.first,
      "End": actions.last,
      " ": actions.play,
    };
    const control = event.target instanceof HTMLElement ? event.target : undefined;
    const hasOwnKeys = isTabbing && control?.matches(event.key === " " ? "pre, select, button" : "pre, select");
    const action = keys[event.key];
    if (!action || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!isTabbing) control?.blur();
    action();
  });
  const redraw = () => player.draw();
  addEventListener("resize", redraw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
}

/** @param {HTMLElement} section */
async function startPlayer(section) {
  const bytes = Uint8Array.from(atob(section.dataset.games ?? ""), (byte) => byte.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  /** @type {Game[]} */
  const games = await new Response(json).json();
  section.removeAttribute("aria-busy");
  const cases = element("#case", HTMLSelectElement);
  const player = new Player(games[0]);
  const open = () => player.open(games[Math.max(0, cases.selectedIndex)]);
  cases.addEventListener("change", open);
  open();
  connectControls(player);
}

/** @param {HTMLElement} button */
function connectCopy(button) {
  const [input, label] = [element("#input", HTMLElement), button.textContent];
  button.addEventListener("click", async () => {
    // Where the clipboard is refused, the input is at least selected.
    getSelection()?.selectAllChildren(input);
    try {
      await navigator.clipboard.writeText(input.textContent ?? "");
      button.textContent = button.dataset.done ?? "";
    } catch {
      button.textContent = button.dataset.refused ?? "";
    }
    setTimeout(() => (button.textContent = label), 2500);
  });
}

/** @param {Element} output */
function scrollToMark(output) {
  const [box, mark] = [output, output.querySelector("mark")].map((it) => it?.getBoundingClientRect());
  if (box && mark) output.scrollBy(mark.x - box.x - box.width / 2, mark.y - box.y - box.height / 2);
}

/** Scrolls the outputs to their first difference, and from then on together. */
function connectOutputs() {
  const outputs = [...document.querySelectorAll(".output pre")];
  for (const output of outputs) {
    output.addEventListener("scroll", () => {
      // The other one's echo must not pull this one back.
      if (!output.matches(":hover, :focus")) return;
      const other = outputs.find((it) => it !== output);
      other?.scrollTo(output.scrollLeft, output.scrollTop);
    });
    scrollToMark(output);
  }
}

connectOutputs();
const [copy, section] = ["copy", "player"].map((id) => document.getElementById(id));
if (copy) connectCopy(copy);
if (section) void startPlayer(section);
