// A right solution to Baby Shark, written as a student would.
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const n = Number(lines[0]);
const sea = lines.slice(1).map((line) => line.split(" ").map(Number));
let row = sea.findIndex((line) => line.includes(9));
let column = sea[row].indexOf(9);
let [size, meals, seconds] = [2, 0, 0];
for (;;) {
  sea[row][column] = 0;
  const seen = sea.map((line) => line.map(() => false));
  const open = [[0, row, column]];
  seen[row][column] = true;
  for (const [steps, r, c] of open) {
    for (const [y, x] of [[r - 1, c], [r, c - 1], [r, c + 1], [r + 1, c]]) {
      if (y < 0 || x < 0 || y >= n || x >= n || seen[y][x] || sea[y][x] > size) continue;
      seen[y][x] = true;
      open.push([steps + 1, y, x]);
    }
  }
  const food = open.filter(([, r, c]) => sea[r][c] > 0 && sea[r][c] < size);
  if (food.length === 0) break;
  food.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  seconds += food[0][0];
  [, row, column] = food[0];
  if (++meals === size) [size, meals] = [size + 1, 0];
}
console.log(seconds);
