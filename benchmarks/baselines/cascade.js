// The cascade of a plain JavaScript game with an element for each cell. Its one mine is cell 0.

const SIDE = 255;
const board = document.getElementById("board");
const cells = [...board.children];

board.addEventListener("mouseup", (event) => {
  const seen = new Uint8Array(SIDE * SIDE);
  const pending = [cells.indexOf(event.target)];
  seen[pending[0]] = 1;
  while (pending.length) {
    const cell = pending.pop();
    const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
    cells[cell].className = "open";
    if (x < 2 && y < 2) {
      cells[cell].textContent = "1";
      continue;
    }
    for (let j = Math.max(y - 1, 0); j <= Math.min(y + 1, SIDE - 1); j++) {
      for (let i = Math.max(x - 1, 0); i <= Math.min(x + 1, SIDE - 1); i++) {
        if (!seen[j * SIDE + i]++) pending.push(j * SIDE + i);
      }
    }
  }
  board.dispatchEvent(new Event("gameover", { bubbles: true }));
});
