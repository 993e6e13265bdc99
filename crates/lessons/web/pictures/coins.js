// Coins. A state is a row with * for heads, or, if `isCounted`, only the number of heads.

pictures.coins = (/** @type {{isCounted: boolean}} */ { isCounted }) => {
  const MOST_DRAWN = 60;
  /** @type {(heads: number, coins: number, top: number, look: string) => Content[]} */
  const bar = (heads, coins, top, look) => [
    box(10, top + 25, 260, 50, "plain"),
    box(10, top + 25, (260 * heads) / coins, 50, look),
  ];
  /** @type {(faces: boolean[], top: number, look: (coin: number) => string) => Content[]} */
  const row = (faces, top, look) => {
    const rows = Math.ceil(faces.length / (faces.length > 30 ? 15 : 10));
    const columns = Math.ceil(faces.length / rows);
    const side = Math.min(280 / columns, 92 / rows, 62);
    return faces.flatMap((isHeads, coin) => {
      const x = 140 + ((coin % columns) + 0.5 - columns / 2) * side;
      const y = top + 50 + (Math.floor(coin / columns) + 0.5 - rows / 2) * side;
      return [
        disc(x, y, side * 0.45, look(coin) || (isHeads ? "piece" : "plain")),
        words(x, y, side * 0.55, isHeads ? "H" : "T"),
      ];
    });
  };
  return {
    label: (state) =>
      isCounted ? `${state} H` : shorten(state.replaceAll("*", "H").replaceAll("o", "T"), 20),
    rule: ({ attempt }) =>
      isCounted
        ? `Turn ${count(attempt, "head")} and ${count(5 - attempt, "tail")}`
        : `Hold coin ${attempt + 1} and turn the rest`,
    draw(moment) {
      const { state, before, kind, attempt, search, node } = moment;
      const coins = isCounted ? Number(search.nodes[node.root].state) : state.length;
      /** @type {(state: string, top: number, look: (coin: number) => string) => Content[]} */
      const draw = (state, top, look) => {
        const heads = isCounted ? Number(state) : state.replaceAll("o", "").length;
        const faces = () =>
          times(coins, (coin) => (isCounted ? coin < heads : state[coin] === "*"));
        return [
          ...(coins > MOST_DRAWN ? bar(heads, coins, top, "piece") : row(faces(), top, look)),
          words(
            140,
            top + 106,
            17,
            `${count(heads, "head")}, ${count(coins - heads, "tail")}`,
            "note",
          ),
        ];
      };
      if (before === undefined || (kind !== "node" && kind !== "reject")) {
        return drawing(
          0,
          0,
          280,
          290,
          draw(state, 85, () => ""),
        );
      }
      const isTurned = (/** @type {number} */ coin) =>
        isCounted
          ? coin >= Number(before) - attempt && coin < Number(before) + 5 - attempt
          : coin !== attempt;
      return drawing(0, 0, 280, 290, [
        ...draw(before, 0, (coin) => (isTurned(coin) ? "latest" : "")),
        words(140, 145, 30, state === before ? "✕" : "↓", "note"),
        ...(state === before ? [] : draw(state, 165, () => "")),
      ]);
    },
  };
};
