// Says in words what a step does, and why.
/* exported captionOf, outputOf */

const FRONTIER_WORDS = {
  stack: { joins: "goes on the stack", leaves: "" },
  open: { joins: "goes on OPEN", leaves: "off the top of OPEN" },
  queue: { joins: "joins the queue", leaves: "from the head of the queue" },
  queues: { joins: "joins the SIDE queue", leaves: "from the head of the SIDE queue" },
};

/**
 * @param {Moment} moment @param {Picture} picture
 * @returns {[heading: string, reason: string]}
 */
function captionOf(moment, picture) {
  const { search, node, step } = moment;
  const { joins, leaves } = FRONTIER_WORDS[search.run.frontier];
  const onSide = (/** @type {string} */ text) =>
    text.replace("SIDE", node.isBackward ? "backward" : "forward");
  const answer = picture.answer?.noun ?? "Answer";
  switch (moment.kind) {
    case "root":
      return [
        "Start",
        `The ${node.isBackward ? "goal" : "start"}, node ${node.id}, ${onSide(joins)}.`,
      ];
    case "node":
      return ["Try", `${picture.rule(moment)}. This is node ${node.id}; it ${onSide(joins)}.`];
    case "expand": {
      if (!leaves && node.parent)
        return ["Go deeper", `Node ${node.id} is no answer yet, so try each rule on it in turn.`];
      const taking = leaves ? `Take node ${node.id} ${onSide(leaves)}` : `Begin at node ${node.id}`;
      return [
        "Expand",
        `${taking}, and ${node.solved === step + 1 ? "test it" : "try each rule on it"}.`,
      ];
    }
    case "reject": {
      // Some searches give up before they expand anything, so that no rule is tried.
      const isRuleTried =
        node.left < step || (search.run.frontier === "stack" && moment.state !== moment.before);
      const asking = isRuleTried ? `${picture.rule(moment)}? No` : "There is no need to search";
      return [
        "Reject",
        `${asking}: ${moment.why}${moment.twin ? ` (node ${moment.twin.id})` : ""}.`,
      ];
    }
    case "backtrack": {
      if (!node.parent) return ["Backtrack", "Nothing is left to try at the start."];
      const cause =
        node.solved < step ? "To look for more answers," : "Nothing is left to try here, so";
      return [
        "Backtrack",
        `${cause} undo node ${node.id}, and go back to node ${node.parent?.id}.`,
      ];
    }
    case "meet":
      return [
        "Meet",
        `Forward node ${node.id} and backward node ${search.meeting?.backward.id} hold the same state.`,
      ];
    case "follow":
      return ["Follow", `The path goes on towards the goal, through backward node ${node.id}.`];
    case "answer":
      return [
        `${answer} ${search.answers.indexOf(step) + 1}`,
        (picture.answer?.describe ?? describeAnswer)(moment),
      ];
    case "cut":
      return [
        "Cut",
        `The recording ends here, after ${count(search.nodes.length, "node")}. The real search goes on.`,
      ];
    case "none":
    case "end": {
      const found = search.answers.length
        ? count(search.answers.length, answer.toLowerCase())
        : "no answer";
      return [
        "Done",
        `The search is over. It made ${count(search.nodes.length, "node")}, and found ${found}.`,
      ];
    }
  }
}

/** @param {Moment} moment */
function describeAnswer({ search, node }) {
  if (search.meeting) {
    const [down, up] = [search.meeting.forward.depth, search.meeting.backward.depth];
    return `${count(down, "step")} from the start and ${up} from the goal make ${down + up} in all.`;
  }
  return `Node ${node.id} is an answer, ${count(node.depth, "step")} from the start.`;
}

/** What the program prints on this input. @param {Run} run */
function outputOf({ output, refusal }) {
  if (!output) return `The whole answer is past a limit:\n${refusal}`;
  return output.text + (output.is_cut ? "\n… and more" : "");
}
