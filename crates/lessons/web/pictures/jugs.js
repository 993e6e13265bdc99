// The two jugs. A state is the litres in A and in B.

pictures.jugs = (/** @type {{x: number, y: number, z: string}} */ { x, y, z }) => {
  const RULES = ["Pour A into B", "Pour B into A", "Empty A", "Empty B", "Fill A", "Fill B"];
  const [FLOOR, WIDTH] = [220, 90];
  const heightOf = (/** @type {number} */ litres) => (190 * litres) / Math.max(x, y);
  return {
    label: (state) => state.replace(" ", ", "),
    rule: ({ attempt }) => RULES[attempt],
    draw({ state, before, kind }) {
      const isMove = kind === "node" || kind === "reject";
      const jugs = numbersIn(state).flatMap((litres, jug) => {
        const [size, left] = [[x, y][jug], 30 + 130 * jug];
        const earlier = isMove && before ? numbersIn(before)[jug] : litres;
        const top = FLOOR - heightOf(size);
        const amount = earlier === litres ? `${litres}` : `${earlier} → ${litres}`;
        return [
          box(
            left,
            FLOOR - heightOf(litres),
            WIDTH,
            heightOf(litres),
            earlier === litres ? "piece" : "latest",
          ),
          line(
            [
              [left, top],
              [left, FLOOR],
              [left + WIDTH, FLOOR],
              [left + WIDTH, top],
            ],
            "wall",
          ),
          words(
            left + WIDTH / 2,
            top - 16,
            size > 9999 ? 14 : 17,
            `${"AB"[jug]} holds ${size}`,
            "note",
          ),
          words(left + WIDTH / 2, FLOOR + 24, Math.min(28, 220 / amount.length), amount),
        ];
      });
      const goal = FLOOR - heightOf(Number(z));
      return drawing(0, 0, 280, 290, [
        ...jugs,
        Number(z) <= y &&
          line(
            [
              [148, goal],
              [262, goal],
            ],
            "target",
          ),
        words(140, 278, 16, `goal: ${z} in B`, "note"),
      ]);
    },
  };
};
