// Sharing out books. A state is the letter of each student's book so far.

pictures.books = (/** @type {{names: string[], likes: number[]}} */ { names, likes }) => {
  const size = names.length;
  const side = 200 / Math.max(size, 4);
  const font = Math.min(side * 0.75, 20);
  return {
    // As the book writes it: CAB(3).
    label: (state, id) => `${state.length > 7 ? `…${state.slice(-5)}` : state || "start"}(${id})`,
    labelHasId: true,
    rule: ({ state }) => `Give ${lastOf(state)} to ${shorten(names[state.length - 1], 21)}`,
    draw({ state }) {
      const letters = times(size, (book) => String.fromCharCode(65 + book));
      const rows = names.flatMap((name, student) => {
        const y = student * side;
        const given = letters.indexOf(state[student]);
        const look = student === state.length - 1 ? "latest" : "piece";
        const shown = shorten(name, size > 10 ? 13 : 9);
        const width = [...shown].reduce(
          (sum, character) => sum + (character > "ÿ" ? 1.05 : 0.62),
          0,
        );
        return [
          words(-6, y + side / 2, Math.min(font, 72 / width), shown, "right"),
          ...letters.flatMap((_, book) =>
            (likes[student] >> book) & 1
              ? words((book + 0.5) * side, y + side / 2, font, "♥", "note")
              : [],
          ),
          given >= 0 && box(given * side + 1, y + 1, side - 2, side - 2, look, side / 8),
          given >= 0 && words((given + 0.5) * side, y + side / 2, font * 1.1, letters[given]),
        ];
      });
      return drawing(-80, -28, 284, 270, [
        gridOf(size, size, side),
        ...letters.map((letter, book) => words((book + 0.5) * side, -font * 0.75, font, letter)),
        ...rows,
        words(100, 226, 15, "♥ likes the book", "note"),
      ]);
    },
  };
};
