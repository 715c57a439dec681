// Shows the recorded steps of film.rs. It knows no rule of any game.

/**
 * @typedef {object} Step
 * @property {[number, number]} size rows and columns; a board of a new size starts empty
 * @property {number[]} skips for each change, how many cells lie between it and the last one
 * @property {number[]} tiles for each change, the new tile
 * @property {[number, number]} action the row and column to look at
 * @property {string} caption
 * @property {string} status
 * @property {boolean} eventful
 *
 * @typedef {object} Game
 * @property {Step[][]} sides
 * @property {{label: string, role: string, mark: string}[]} tiles
 * @property {number | null} parting
 * @property {[number, number][]} differences the cells to point out on that step
 * @property {string} conclusion
 */

/** A whole board is kept at every so many steps, so that any step is quickly reached. */
const SNAPSHOT_EVERY = 128;
/** In pixels: the sizes of a cell, the room for row numbers, and the tallest board. */
const SMALLEST_CELL = 17, LARGEST_CELL = 64, MARGIN = 22, TALLEST_BOARD = 460;
/** At single speed, in milliseconds. */
const STEP_TIME = 800;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} parent
 * @returns {T}
 */
function find(selector, kind, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`no ${selector}`);
  return element;
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** A label with all arrows alike, all numbers alike, and a range such as A-C cut to its start.
 * @param {string} label */
const shapeOf = (label) => label.replace(/[-~].$/, "").replace(/\d+/, "0").replace(/[←-↙]/, "→");

/** One game's steps, and the figure that shows them. */
class Side {
  /** @param {HTMLElement} figure @param {Game} game @param {Step[]} steps */
  constructor(figure, game, steps) {
    this.figure = figure;
    this.game = game;
    this.steps = steps;
    this.grid = find(".board", HTMLElement, figure);
    this.canvas = find("canvas", HTMLCanvasElement, figure);
    /** @type {Uint16Array} */
    this.board = new Uint16Array();
    /** @type {Uint16Array[]} */
    this.snapshots = [];
    this.index = -1;
    for (let index = 0; index < steps.length; index++) {
      this.advance();
      if (index % SNAPSHOT_EVERY === 0) this.snapshots.push(this.board.slice());
    }
    /** The window on the board: its first row and column, and how many of each. */
    this.corner = [0, 0];
    this.extent = [0, 0];
    this.canvas.onclick = ({ offsetX, offsetY }) => {
      const [rows, columns] = this.steps[this.index].size;
      const { clientWidth, clientHeight } = this.canvas;
      this.follow([(offsetY / clientHeight) * rows, (offsetX / clientWidth) * columns]);
      this.draw();
    };
  }

  advance() {
    const before = this.steps[this.index]?.size;
    const { size, skips, tiles } = this.steps[++this.index];
    if (String(size) !== String(before)) this.board = new Uint16Array(size[0] * size[1]);
    let place = -1;
    skips.forEach((skip, change) => (this.board[(place += skip + 1)] = tiles[change]));
  }

  /** @param {number} wanted Past the end, the last board stays. */
  show(wanted) {
    const index = Math.min(wanted, this.steps.length - 1);
    this.index = index - (index % SNAPSHOT_EVERY);
    this.board = this.snapshots[this.index / SNAPSHOT_EVERY].slice();
    while (this.index < index) this.advance();

    const { caption, status, action } = this.steps[index];
    const isOver = wanted > index;
    this.figure.classList.toggle("over", isOver);
    const over = this.figure.parentElement?.dataset.over ?? "";
    // A no-break space keeps "(1, 2)" on one line.
    const sentence = isOver ? over : caption.replace(/(\(-?\d+,) /g, "$1\u00a0");
    find(".caption", HTMLElement, this.figure).textContent = sentence;
    find(".status", HTMLElement, this.figure).textContent = status;
    this.fit();
    this.follow(action);
    this.draw();
  }

  /** Makes as many cells as there is room for. */
  fit() {
    const [rows, columns] = this.steps[this.index].size;
    const room = this.figure.clientWidth - MARGIN;
    const fitting = Math.floor(Math.min(room / columns, TALLEST_BOARD / rows));
    const size = clamp(fitting, SMALLEST_CELL, LARGEST_CELL);
    const most = [TALLEST_BOARD, room].map((pixels) => Math.max(3, Math.floor(pixels / size)));
    const extent = [Math.min(rows, most[0]), Math.min(columns, most[1])];
    this.grid.style.setProperty("--size", `${size}px`);
    find(".overview", HTMLElement, this.figure).hidden = String(extent) === String([rows, columns]);
    if (String(extent) === String(this.extent)) return;
    this.extent = extent;
    const longest = Math.max(...this.game.tiles.map((tile) => tile.label.length));
    this.grid.style.setProperty("--type", longest > 1 ? "0.4" : "0.6");
    this.grid.style.setProperty("--columns", String(extent[1]));
    const length = (extent[0] + 1) * (extent[1] + 1);
    this.grid.replaceChildren(...Array.from({ length }, () => document.createElement("span")));
  }

  /** Moves the window only when `cell` nears its edge, so that the board does not swim.
   * @param {number[]} cell */
  follow(cell) {
    this.corner = this.corner.map((start, axis) => {
      const extent = this.extent[axis];
      const isWellInside = Math.abs(cell[axis] - start - extent / 2) < extent * 0.35;
      const wanted = isWellInside ? start : Math.round(cell[axis] - extent / 2);
      return clamp(wanted, 0, this.steps[this.index].size[axis] - extent);
    });
  }

  draw() {
    const [rows, columns] = this.steps[this.index].size;
    const [top, left] = this.corner;
    const cells = [...this.grid.children].values();
    /** @type {(className: string, text: string | number) => void} */
    const put = (className, text) => {
      const cell = cells.next().value;
      if (cell && cell.className !== className) cell.className = className;
      if (cell && cell.textContent !== String(text)) cell.textContent = String(text);
    };
    const differences = new Set(this.index === this.game.parting ? this.game.differences.map(String) : []);
    put("number", "");
    for (let column = 0; column < this.extent[1]; column++) put("number", left + column + 1);
    for (let row = top; row < top + this.extent[0]; row++) {
      put("number", row + 1);
      for (let column = left; column < left + this.extent[1]; column++) {
        const { label, role, mark } = this.game.tiles[this.board[row * columns + column]];
        const differs = differences.has(`${row},${column}`) ? " differs" : "";
        put(`tile ${role} ${mark}${differs}`, label);
      }
    }
    if (!this.canvas.parentElement?.hidden) this.drawOverview(rows, columns);
  }

  /** The whole board in small, with the window outlined. @param {number} rows @param {number} columns */
  drawOverview(rows, columns) {
    const scale = Math.ceil(500 / Math.max(rows, columns));
    Object.assign(this.canvas, { width: columns * scale, height: rows * scale });
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    const style = getComputedStyle(this.figure);
    /** @type {(name: string) => string} */
    const colour = (name) => style.getPropertyValue(`--${name.toLowerCase()}`);
    const colours = this.game.tiles.map(({ role, mark }) => {
      if (mark === "Hit") return colour("bad");
      return colour(role !== "Empty" ? role : mark === "None" ? "cell" : "trail");
    });
    pen.scale(scale, scale);
    colours.forEach((fill, tile) => {
      pen.fillStyle = fill;
      if (tile === 0) return pen.fillRect(0, 0, columns, rows);
      for (let at = -1; (at = this.board.indexOf(tile, at + 1)) >= 0; ) {
        pen.fillRect(at % columns, Math.floor(at / columns), 1, 1);
      }
    });
    pen.strokeStyle = colour("ink");
    pen.lineWidth = 3 / scale;
    pen.strokeRect(this.corner[1], this.corner[0], this.extent[1], this.extent[0]);
  }
}

/** The controls, which keep the sides on the same step. */
class Player {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {Side[]} */
    this.sides = [];
    this.slider = find("#slider", HTMLInputElement);
    this.playButton = find("#play", HTMLButtonElement);
    this.animation = 0;
    this.last = 0;
    this.index = 0;
  }

  /** @param {Game} game */
  open(game) {
    const figures = document.querySelectorAll("figure");
    this.game = game;
    this.sides = game.sides.map((steps, side) => new Side(figures[side], game, steps));
    this.last = Math.max(...game.sides.map((steps) => steps.length - 1));
    this.slider.max = String(this.last);
    find("#conclusion", HTMLElement).textContent = game.conclusion;
    for (const sample of document.querySelectorAll("#legend [data-label]")) {
      const label = sample.getAttribute("data-label") ?? "";
      const alike = game.tiles.filter((it) => shapeOf(it.label) === shapeOf(label));
      const tile = alike.find((it) => it.mark === "None") ?? alike[0];
      sample.className = tile ? `tile ${tile.role} ${tile.mark}` : "tile";
    }
    this.jump(game.parting ?? 0);
  }

  /** @param {number} index */
  show(index) {
    this.index = clamp(index, 0, this.last);
    this.sides.forEach((side) => side.show(this.index));
    this.slider.value = String(this.index);
    const position = String(this.index).padStart(String(this.last).length);
    find("#position", HTMLElement).textContent = `${position} / ${this.last}`;
    const parting = find("#parting", HTMLElement);
    const isHere = parting.classList.toggle("here", this.index === this.game.parting);
    parting.textContent = parting.dataset[isHere ? "here" : "go"] ?? "";
    parting.hidden = this.game.parting === null;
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
    find("#sides", HTMLElement).ariaLive = isPlaying ? "off" : "polite";
  }

  playOrPause() {
    if (this.playButton.ariaPressed === "true") return this.setPlaying(false);
    this.setPlaying(true);
    this.show(this.index < this.last ? this.index + 1 : 0);
    const speed = find("#speed", HTMLSelectElement);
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
  addEventListener("keydown", (event) => {
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      "ArrowLeft": actions[event.shiftKey ? "previous-event" : "back"],
      "ArrowRight": actions[event.shiftKey ? "next-event" : "forward"],
      "Home": () => player.jump(0),
      "End": () => player.jump(player.last),
      " ": event.target instanceof HTMLButtonElement ? undefined : actions.play,
    };
    const hasOwnKeys = event.target instanceof Element && event.target.matches("pre, select");
    const action = keys[event.key];
    if (!action || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
  const redraw = () => player.show(player.index);
  addEventListener("resize", redraw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
}

/** @param {HTMLElement} section */
async function startPlayer(section) {
  const bytes = Uint8Array.from(atob(section.dataset.film ?? ""), (byte) => byte.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  /** @type {Game[]} */
  const games = await new Response(json).json();
  section.removeAttribute("aria-busy");
  const cases = find("#case", HTMLSelectElement);
  const player = new Player(games[0]);
  const open = () => player.open(games[Math.max(0, cases.selectedIndex)]);
  cases.addEventListener("change", open);
  open();
  connectControls(player);
}

/** @param {HTMLElement} button */
function connectCopy(button) {
  const [input, label] = [find("#input", HTMLElement), button.textContent];
  button.addEventListener("click", async () => {
    // Where the clipboard is refused, the input is at least selected.
    getSelection()?.selectAllChildren(input);
    await navigator.clipboard.writeText(input.textContent ?? "");
    button.textContent = button.dataset.done ?? "";
    setTimeout(() => (button.textContent = label), 1500);
  });
}

const [copy, section] = ["copy", "player"].map((id) => document.getElementById(id));
if (copy) connectCopy(copy);
if (section) void startPlayer(section);
