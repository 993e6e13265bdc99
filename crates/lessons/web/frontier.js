// The stack, the queue, or the two queues.
/* exported showFrontier, FRONTIERS, pixelScale */

const FRONTIERS = {
  stack: { titles: ["Stack"], order: "top first", legend: "on the stack" },
  open: { titles: ["OPEN"], order: "top first", legend: "on OPEN" },
  queue: { titles: ["Queue"], order: "head first", legend: "in the queue" },
  queues: { titles: ["Forward queue", "Backward queue"], order: "", legend: "forward queue" },
};

/** How much larger than usual the page's text is. */
const pixelScale = () => parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;

/**
 * Shows as many nodes as there is room for: both ends, and how many lie between.
 * @param {Moment} moment @param {Picture} picture @param {Labels} labels
 */
function showFrontier(moment, picture, labels) {
  const { search } = moment;
  const { titles, order } = FRONTIERS[search.run.frontier];
  const isStack = search.run.recording.appends;
  const [panel, scale] = [byId("frontier"), pixelScale()];
  // Beside a label that may be a number too, a node's number needs a sign.
  const sign = labels.cell ? "" : "#";
  const idWidth = 7 * `${sign}${search.nodes.length}`.length + (sign ? 4 : 0);
  const columns = isStack
    ? 1
    : Math.floor((panel.clientWidth / scale - 10) / (labels.width + idWidth + 7)) || 1;
  const rowHeight = Math.max(isStack ? 0 : labels.height, 24);
  const rows = Math.floor((panel.clientHeight / scale / titles.length - 30) / (rowHeight + 3));
  const room = Math.max(3, rows * columns);
  const style = `grid-template-columns:repeat(${columns},minmax(0,1fr));grid-auto-rows:${rowHeight / 16}rem`;

  /** @param {SearchNode} node */
  const item = (node) => {
    const isUndone = moment.kind === "backtrack" && node === moment.node;
    const text = () => {
      if (search.run.frontier === "open") return shorten(node.state.replaceAll("-->", "→"), 19);
      return node.parent ? picture.rule(search.moveTo(node)) : "The start";
    };
    const look = { class: isUndone ? "done" : search.statusOf(node, moment) };
    return html(
      "li",
      look,
      html("small", {}, `${sign}${node.id}`),
      isStack ? html("span", {}, text()) : labels.element(node),
    );
  };

  const lists = titles.flatMap((title, side) => {
    const nodes = search.waiting(moment, side === 1);
    const note = [nodes.length.toLocaleString("en"), order].filter(Boolean).join(", ");
    if (moment.kind === "backtrack") nodes.unshift(moment.node);
    const left = nodes.length > room ? nodes.length - room + 1 : 0;
    const gapAt = left ? Math.floor(room / 2) : nodes.length;
    const items = [
      ...nodes.slice(0, gapAt).map(item),
      left > 0 && html("li", { class: "more" }, `+${left}`),
      ...nodes.slice(gapAt + left).map(item),
    ];
    return [
      html("h2", {}, `${title} `, html("span", {}, note)),
      html("ol", { style, class: isStack ? "" : "wrapped" }, ...items),
    ];
  });
  panel.replaceChildren(...lists);
}
