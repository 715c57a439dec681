// Shows the recorded steps of player.rs. It knows no rule of any game.
/* exported Side */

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
 * @property {string} conclusion
 */

/** A whole board is kept at every so many steps, so that any step is quickly reached. */
const SNAPSHOT_EVERY = 32;
/** In pixels: the sizes of a cell, the room for row numbers, and the tallest board. */
const SMALLEST_CELL = 17, LARGEST_CELL = 64, MARGIN = 22, TALLEST_BOARD = 460;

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
    const snapshot = Math.floor(index / SNAPSHOT_EVERY);
    if (this.index > index || this.index < snapshot * SNAPSHOT_EVERY) {
      this.index = snapshot * SNAPSHOT_EVERY;
      this.board = this.snapshots[snapshot].slice();
    }
    while (this.index < index) this.advance();

    const { caption, status, action } = this.steps[index];
    const isOver = wanted > index;
    this.figure.classList.toggle("over", isOver);
    const over = this.figure.parentElement?.dataset.over ?? "";
    // A no-break space keeps "(1, 2)" on one line.
    const sentence = isOver ? over : caption.replace(/(\(-?\d+,) /g, "$1\u00a0");
    element(".caption", HTMLElement, this.figure).textContent = sentence;
    element(".status", HTMLElement, this.figure).textContent = status;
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
    // A window on a board that is too wide is about square, so that a phone shows its caption too.
    const square = clamp(room, TALLEST_BOARD / 2, TALLEST_BOARD);
    const height = size * columns > room ? square : TALLEST_BOARD;
    const most = [height, room].map((pixels) => Math.max(3, Math.floor(pixels / size)));
    const extent = [Math.min(rows, most[0]), Math.min(columns, most[1])];
    this.grid.style.setProperty("--size", `${size}px`);
    element(".overview", HTMLElement, this.figure).hidden = String(extent) === String([rows, columns]);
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
    const isParting = this.index === this.game.parting;
    const differences = new Set(isParting ? this.game.differences.map(String) : []);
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
