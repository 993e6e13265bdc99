// What the drawings in pictures/ are made of, and what the player asks of them.
/* exported pictures, drawing, box, disc, line, words, times, numbersIn, lastOf, gridOf */

/**
 * @typedef {object} Move A rule, applied to a state.
 * @property {string} state What came of it.
 * @property {string} [before] The state that it was applied to. A root has none.
 * @property {number} attempt How many rules were tried on that state earlier.
 * @property {boolean} isBackward
 */

/**
 * @typedef {object} Picture
 * @property {(state: string, id: number) => string} label A node, in a few characters.
 * @property {boolean} [labelHasId]
 * @property {number} [cell] If given, a label is a grid of cells this large: rows end in "/", "*" is
 *   filled, and "." is empty.
 * @property {(move: Move) => string} rule The move, in a few words.
 * @property {(moment: Moment) => Element} draw
 * @property {{noun: string, describe: (moment: Moment) => string}} [answer] Words for an answer
 *   that is not the end of a path.
 */

/**
 * Each drawing adds itself here. It is given the input, in the form that scenes.rs gives it.
 * @type {Record<string, (input: any) => Picture>}
 */
const pictures = {};

/** @type {(x: number, y: number, width: number, height: number, parts: Content[]) => SVGElement} */
const drawing = (x, y, width, height, parts) =>
  svg("svg", { viewBox: `${x} ${y} ${width} ${height}` }, parts);

/** @type {(x: number, y: number, width: number, height: number, look: string, rx?: number) => SVGElement} */
const box = (x, y, width, height, look, rx = 0) =>
  svg("rect", { x, y, width, height, rx, class: look });

/** @type {(cx: number, cy: number, r: number, look: string) => SVGElement} */
const disc = (cx, cy, r, look) => svg("circle", { cx, cy, r, class: look });

/** @type {(points: number[][], look: string) => SVGElement} */
const line = (points, look) => svg("polyline", { points: points.join(" "), class: look });

/** @type {(x: number, y: number, size: number, text: string | number, look?: string) => SVGElement} */
const words = (x, y, size, text, look = "") =>
  svg("text", { x, y, "font-size": size, class: look }, [String(text)]);

/** @type {<T>(length: number, make: (index: number) => T) => T[]} */
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** @type {(text: string) => number[]} */
const numbersIn = (text) => (text.match(/-?\d+/g) ?? []).map(Number);

/** @type {<T>(items: ArrayLike<T>) => T} */
const lastOf = (items) => items[items.length - 1];

/** The lines of a board, as one element. @type {(columns: number, rows: number, side: number) => SVGElement} */
function gridOf(columns, rows, side) {
  const across = times(rows + 1, (row) => `M0 ${row * side}h${columns * side}`);
  const down = times(columns + 1, (column) => `M${column * side} 0v${rows * side}`);
  return svg("path", { d: [...across, ...down].join(""), class: "thin" });
}
