// Rewriting a string. A state is the string.

pictures.strings = (
  /** @type {{start: string, goal: string, rules: string[][]}} */ { start, goal, rules },
) => {
  /**
   * The first rule, and the first place for it, that makes a move.
   * @type {(move: Move) => {rule: number, at: number, from: string, to: string}}
   */
  function rewritingOf({ state, before = "", isBackward }) {
    const all = rules.flatMap((sides, rule) => {
      const [from, to] = isBackward ? [sides[1], sides[0]] : sides;
      const places = times(before.length, (at) => at).filter((at) => before.startsWith(from, at));
      return places.map((at) => ({ rule, at, from, to }));
    });
    return all.filter(
      ({ at, from, to }) => before.slice(0, at) + to + before.slice(at + from.length) === state,
    )[0];
  }
  /** @type {(text: string, at: number, length: number) => HTMLElement} */
  const marked = (text, at, length) =>
    html(
      "p",
      {},
      shorten(text.slice(0, at), 41),
      html("mark", {}, text.slice(at, at + length)),
      shorten(text.slice(at + length), 41),
    );
  return {
    label: (state) => shorten(state, 13),
    rule(move) {
      const { rule, from, to } = rewritingOf(move);
      return `Rule ${rule + 1}${move.isBackward ? ", backwards," : ""} turns “${shorten(from, 11)}” into “${shorten(to, 11)}”`;
    },
    draw(moment) {
      const { state, before = "", kind } = moment;
      const move = kind === "node" || kind === "reject" ? rewritingOf(moment) : undefined;
      const strings = move
        ? [
            marked(before, move.at, move.from.length),
            html("p", { class: "note" }, "↓"),
            marked(state, move.at, move.to.length),
          ]
        : [html("p", {}, shorten(state, 200))];
      const items = rules.map(([from, to], rule) =>
        html(
          "li",
          { class: rule === move?.rule ? "latest" : "" },
          `${shorten(from, 11)} → ${shorten(to, 11)}`,
        ),
      );
      return html(
        "div",
        { class: state.length > 32 ? "rewriting long" : "rewriting" },
        html("p", { class: "note" }, `from ${shorten(start, 21)} to ${shorten(goal, 21)}`),
        html("div", {}, ...strings),
        html("ul", {}, ...items),
      );
    },
  };
};
