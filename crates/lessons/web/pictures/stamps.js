// Blocks of stamps. A state is rows of * and ., with / between them.

pictures.stamps = (/** @type {{stamps: number}} */ { stamps }) => {
  /** @type {(state: string) => number[][]} */
  const cellsOf = (state) =>
    state
      .split("/")
      .flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "*" ? [[x, y]] : [])));
  /**
   * The stamp that the block before did not have. One on the left or on top has moved the rest.
   * @type {(move: Move) => number}
   */
  const newStamp = ({ state, before = "" }) => {
    const [cells, old] = [cellsOf(state), cellsOf(before)];
    const moves = [
      [0, 0],
      [1, 0],
      [0, 1],
    ];
    const extras = moves.map(([right, down]) =>
      cells.filter(
        ([x, y]) => !old.some(([oldX, oldY]) => oldX + right === x && oldY + down === y),
      ),
    );
    return cells.indexOf(extras.find((extra) => extra.length === 1)?.[0] ?? []);
  };
  return {
    cell: 10,
    label: (state) => state,
    rule: ({ state }) => `Attach stamp ${cellsOf(state).length}`,
    draw(moment) {
      const cells = cellsOf(moment.state);
      const rows = moment.state.split("/");
      const side = 240 / Math.max(Math.min(stamps, 6), 3, rows.length, rows[0].length);
      const [left, top] = [140 - (rows[0].length * side) / 2, 128 - (rows.length * side) / 2];
      const latest = moment.kind === "node" || moment.kind === "reject" ? newStamp(moment) : -1;
      return drawing(0, 0, 280, 290, [
        ...cells.flatMap(([x, y], index) => [
          box(
            left + x * side + 1,
            top + y * side + 1,
            side - 2,
            side - 2,
            index === latest ? "latest" : "piece",
            2,
          ),
          box(left + (x + 0.2) * side, top + (y + 0.2) * side, side * 0.6, side * 0.6, "cell"),
        ]),
        words(140, 275, 18, `${cells.length} of ${count(stamps, "stamp")}`, "note"),
      ]);
    },
  };
};
