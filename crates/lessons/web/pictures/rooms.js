// The floor plan. A state is a cell: (row,column). Of a large plan, only the part near it is drawn.

pictures.rooms = (
  /** @type {{rows: number, columns: number, reach: number, walls: Record<number, number>}} */ plan,
) => {
  const SIDES = ["west", "north", "east", "south"];
  const [rows, columns] = [plan.rows, plan.columns].map((length) => Math.min(length, plan.reach));
  const side = 260 / Math.max(rows, columns, 3);
  /** @type {(x: number, y: number, which: number) => number[][]} */
  const wallOf = (x, y, which) => {
    const corners = [
      [x, y + side],
      [x, y],
      [x + side, y],
      [x + side, y + side],
      [x, y + side],
    ];
    return corners.slice(which, which + 2);
  };
  /** For each cell, its room and the step that finds it. @type {Map<string, {room: number, made: number}>} */
  const found = new Map();
  return {
    answer: {
      noun: "Room",
      describe({ search, node }) {
        const area = search.nodes.filter((other) => other.root === node.root).length;
        return `The queue is empty, so the room is complete: ${count(area, "cell")}.`;
      },
    },
    label: (state) => state.slice(1, -1),
    rule: ({ attempt, before }) => `Go ${SIDES[attempt]} from ${before}`,
    draw({ state, before, kind, attempt, search, step }) {
      const [row, column] = numbersIn(state);
      /** The view moves half its size at a time. @type {(at: number, shown: number, all: number) => number} */
      const startOf = (at, shown, all) =>
        clamp(Math.round((at - shown / 2) / (shown / 2)) * (shown >> 1), 0, all - shown);
      const [top, left] = [
        startOf(row - 1, rows, plan.rows),
        startOf(column - 1, columns, plan.columns),
      ];
      /** @type {(cell: number[]) => number[]} */
      const place = ([row, column]) => [(column - 1 - left) * side, (row - 1 - top) * side];
      if (!found.size) {
        let room = 0;
        for (const { state, parent, made } of search.nodes)
          found.set(state, { room: parent ? room : ++room, made });
      }

      const cells = times(rows * columns, (index) => [
        top + 1 + Math.floor(index / columns),
        left + 1 + (index % columns),
      ]);
      const floors = cells.flatMap((cell) => {
        const { room: number = 0, made = Infinity } = found.get(`(${cell})`) ?? {};
        if (made > step) return [];
        const [x, y] = place(cell);
        const floor = svg("rect", {
          x,
          y,
          width: side,
          height: side,
          class: "room",
          style: `--hue:${150 + ((number * 67) % 170)}`,
        });
        return [
          floor,
          words(x + side / 2, y + side / 2, side * Math.min(0.5, 1.3 / `${number}`.length), number),
        ];
      });
      const walls = cells.flatMap((cell) => {
        const [[x, y], code] = [
          place(cell),
          plan.walls[(cell[0] - 1) * plan.columns + cell[1] - 1],
        ];
        return SIDES.flatMap((_, which) =>
          (code >> which) & 1 ? `M${wallOf(x, y, which).join("L")}` : [],
        );
      });
      const [x, y] = place([row, column]);
      const marks = [];
      if (kind === "end") {
        // The last line of the answer names the two cells beside the best wall.
        const [row, column, otherRow] = numbersIn(search.run.output?.text.split("\n")[2] ?? "");
        const [x, y] = place([row, column]);
        const isShown = x >= 0 && y >= 0 && x < columns * side && y < rows * side;
        if (isShown) {
          marks.push(line(wallOf(x, y, otherRow === row ? 2 : 3), "latest wall best"));
          marks.push(
            words(
              (columns * side) / 2,
              rows * side + 16,
              16,
              "green: the best wall to remove",
              "note",
            ),
          );
        }
      } else if (kind === "reject" && state === before)
        marks.push(line(wallOf(x, y, attempt), "latest wall best"));
      else if (kind !== "answer")
        marks.push(
          box(x + side / 8, y + side / 8, side * 0.75, side * 0.75, "latest ring", side / 8),
        );

      const font = Math.min(16, side * 0.62, 30 / `${top + rows}`.length);
      const everyOther = (/** @type {number} */ index) => left + columns < 100 || index % 3 === 0;
      return drawing(-26, -22, columns * side + 30, rows * side + 48, [
        gridOf(columns, rows, side),
        ...floors,
        svg("path", { d: walls.join(""), class: rows * columns > 64 ? "wall slim" : "wall" }),
        ...marks,
        ...times(rows, (index) =>
          words(-6, (index + 0.5) * side, font, top + index + 1, "note right"),
        ),
        ...times(
          columns,
          (index) =>
            everyOther(index) && words((index + 0.5) * side, -12, font, left + index + 1, "note"),
        ),
      ]);
    },
  };
};
