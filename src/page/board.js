// Shows the recorded steps of player.rs. It knows no rule of any game.
/* exported Side, unbroken */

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
 * @property {number} opening the step to show first
 * @property {number | null} parting
 * @property {[number, number][]} differences the cells to point out on that step
 * @property {string} difference what the mistaken side has there
 * @property {string} conclusion
 * @property {string} answers both answers, as HTML
 */

/** A whole board is kept at every so many steps, so that any step is quickly reached. */
const SNAPSHOT_EVERY = 32;
/** In pixels: the sizes of a cell, and the least height of one with a longer label. */
const SMALLEST_CELL = 15, LARGEST_CELL = 56, SMALLEST_LABELLED = 24;
/** In pixels: the room for row numbers, for an overview, and for all that is above and below a board. */
const MARGIN = 22, OVERVIEW = 140, SURROUNDINGS = 200;
/** In pixels: the least and the most that a board's height is held to. */
const HEIGHTS = [240, 520];
/** A character's width in a monospaced font, by its height. */
const CHARACTER = 0.62;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} parent
 * @returns {T}
 */
function element(selector, kind, parent = document) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`no ${selector}`);
  return found;
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** A no-break space keeps "(1, 2)" on one line. @param {string} sentence */
const unbroken = (sentence) => sentence.replace(/(\(-?\d+,) /g, "$1\u00a0");

/** One game's steps, and the figure that shows them. */
class Side {
  /** @param {HTMLElement} figure @param {Game} game @param {Step[]} steps */
  constructor(figure, game, steps) {
    this.figure = figure;
    this.game = game;
    this.steps = steps;
    this.grid = element(".board", HTMLElement, figure);
    this.canvas = element("canvas", HTMLCanvasElement, figure);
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
    // What shares a cell goes on a line of its own.
    const lines = game.tiles.flatMap((tile) => tile.label.split(/(?=\+)/));
    this.longest = Math.max(...lines.map((line) => line.length));
  }

  get step() {
    return this.steps[this.index];
  }

  /** The row and column of a click on the overview. @param {MouseEvent} click */
  cellAt({ offsetX, offsetY }) {
    const [rows, columns] = this.step.size;
    return [(offsetY / this.canvas.clientHeight) * rows, (offsetX / this.canvas.clientWidth) * columns];
  }

  advance() {
    const before = this.steps[this.index]?.size;
    const { size, skips, tiles } = this.steps[++this.index];
    if (String(size) !== String(before)) this.board = new Uint16Array(size[0] * size[1]);
    let place = -1;
    skips.forEach((skip, change) => (this.board[(place += skip + 1)] = tiles[change]));
  }

  /** Goes to a step, all but drawing its board.
   * @param {number} wanted Past the end, the last board stays. */
  seek(wanted) {
    const index = Math.min(wanted, this.steps.length - 1);
    const snapshot = Math.floor(index / SNAPSHOT_EVERY);
    if (this.index > index || this.index < snapshot * SNAPSHOT_EVERY) {
      this.index = snapshot * SNAPSHOT_EVERY;
      this.board = this.snapshots[snapshot].slice();
    }
    while (this.index < index) this.advance();

    const { caption, status } = this.steps[index];
    const isOver = wanted > index;
    this.figure.classList.toggle("over", isOver);
    const over = this.figure.parentElement?.dataset.over ?? "";
    const sentence = isOver ? over : unbroken(caption);
    element(".caption", HTMLElement, this.figure).textContent = sentence;
    element(".status", HTMLElement, this.figure).textContent = status;
    this.fit();
  }

  /** Makes as many cells as there is room for. */
  fit() {
    const [rows, columns] = this.step.size;
    const type = this.longest > 1 ? 0.4 : 0.6;
    const aspect = Math.max(1, this.longest * type * CHARACTER + 0.25);
    const height = clamp(innerHeight - SURROUNDINGS, HEIGHTS[0], HEIGHTS[1]);
    let width = this.figure.clientWidth - MARGIN;
    const fitting = Math.floor(Math.min(width / columns / aspect, height / rows));
    // Boards that stand one above the other try to share the screen.
    const isStacked = this.game.sides.length > 1 && this.figure.clientWidth === this.figure.parentElement?.clientWidth;
    const sharing = isStacked ? (innerHeight - 2 * SURROUNDINGS) / 2 / rows : Infinity;
    const wanted = Math.floor(Math.min(fitting, sharing, LARGEST_CELL / Math.sqrt(aspect)));
    const size = Math.max(wanted, this.longest > 2 ? SMALLEST_LABELLED : SMALLEST_CELL);
    const isCut = size > fitting;
    // Where there is no room beside the window, the overview goes under it and takes of its height.
    const isBeside = width > 3 * OVERVIEW;
    if (isCut && isBeside) width -= OVERVIEW;
    const most = [(isCut && !isBeside ? Math.min(height, width) : height) / size, width / size / aspect];
    const extent = [rows, columns].map((all, axis) => (isCut ? Math.min(Math.max(3, Math.floor(most[axis])), all) : all));
    this.grid.style.setProperty("--size", `${size}px`);
    this.grid.style.setProperty("--width", `${size * aspect}px`);
    element(".overview", HTMLElement, this.figure).hidden = !isCut;
    if (String(extent) === String(this.extent)) return;
    this.extent = extent;
    this.grid.style.setProperty("--type", String(type));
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
      return clamp(wanted, 0, this.step.size[axis] - extent);
    });
  }

  /** Whether `cell` is in the window. @param {number[]} cell */
  sees(cell) {
    return this.corner.every((start, axis) => cell[axis] >= start && cell[axis] < start + this.extent[axis]);
  }

  draw() {
    const [rows, columns] = this.step.size;
    const [top, left] = this.corner;
    const cells = [...this.grid.children].values();
    /** @type {(className: string, text: string | number) => void} */
    const put = (className, text) => {
      const cell = cells.next().value;
      if (cell && cell.className !== className) cell.className = className;
      if (cell && cell.textContent !== String(text)) cell.textContent = String(text);
    };
    const isParting = this.index === this.game.parting;
    const differences = new Set(isParting ? this.game.differences.map(String) : []);
    put("number", "");
    for (let column = 0; column < this.extent[1]; column++) put("number", left + column + 1);
    for (let row = top; row < top + this.extent[0]; row++) {
      put("number", row + 1);
      for (let column = left; column < left + this.extent[1]; column++) {
        const { label, role, mark } = this.game.tiles[this.board[row * columns + column]];
        const differs = differences.has(`${row},${column}`) ? " differs" : "";
        put(`tile ${role} ${mark}${differs}`, label.replace("+", "\n+"));
      }
    }
    if (!this.canvas.parentElement?.hidden) this.drawOverview(rows, columns);
  }

  /** The whole board in small, with the window outlined.
   * @param {number} rows @param {number} columns */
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
    pen.strokeStyle = colour("actor");
    pen.lineWidth = 5 / scale;
    pen.strokeRect(this.corner[1], this.corner[0], this.extent[1], this.extent[0]);
  }
}
