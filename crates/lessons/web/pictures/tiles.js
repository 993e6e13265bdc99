// The 8-puzzle. A state is nine digits, by rows; 0 is the blank.

pictures.tiles = (/** @type {{goal: string, rules: string[]}} */ { goal, rules }) => {
  /** @type {(state: string, left: number, top: number, side: number, look: (cell: number) => string) => Content[]} */
  const board = (state, left, top, side, look) => [
    box(left - 2, top - 2, 3 * side + 4, 3 * side + 4, "shaded", 5),
    ...[...state].flatMap((tile, cell) => {
      const [x, y] = [left + (cell % 3) * side, top + Math.floor(cell / 3) * side];
      if (tile === "0")
        return look(cell) === "latest" && box(x + 3, y + 3, side - 6, side - 6, "latest ring", 4);
      return [
        box(x + 2, y + 2, side - 4, side - 4, look(cell), 4),
        words(x + side / 2, y + side / 2, side * 0.62, tile),
      ];
    }),
  ];
  return {
    cell: 12,
    label: (state) => state.replace("0", ".").replace(/(...)(...)/, "$1/$2/"),
    rule: ({ attempt }) => `Move the blank ${rules[attempt]}`,
    draw({ state, before, kind, node, isBackward, search }) {
      // The cell where the blank was holds the tile that has moved.
      const moved = before && (kind === "node" || kind === "reject") ? before.indexOf("0") : -1;
      const parent = kind === "reject" ? node : kind === "node" && node.parent;
      const seeksStart = isBackward && kind !== "follow";
      return drawing(0, 0, 280, 290, [
        ...board(state, 44, 96, 64, (cell) => (cell === moved ? "latest" : "piece")),
        ...(parent
          ? [
              words(44, 8, 15, `from ${parent.id}`, "note"),
              ...board(parent.state, 11, 20, 22, () => "cell"),
            ]
          : []),
        words(236, 8, 15, seeksStart ? "start" : "goal", "note"),
        ...board(seeksStart ? search.nodes[0].state : goal, 203, 20, 22, () => "cell"),
      ]);
    },
  };
};
