// A recorded search. Each node knows the steps at which things happen to it, so any step can be
// shown at once, without playing the ones before.
/* exported Search */

/** @typedef {"root" | "node" | "expand" | "reject" | "backtrack" | "answer" | "meet" | "follow"} StepKind */
/** @typedef {"current" | "waiting" | "backward" | "done" | "answer"} Status */

/**
 * @typedef {object} Run One strategy at work, as pages.rs and recording.rs give it.
 * @property {string} name
 * @property {"stack" | "open" | "queue" | "queues"} frontier
 * @property {Record<string, string[]>} cues
 * @property {{text: string, is_cut: boolean} | null} output
 * @property {string | null} refusal
 * @property {object} recording
 * @property {RecordedNode[]} recording.nodes
 * @property {[kind: StepKind, id: number, other?: number, text?: string][]} recording.steps
 * @property {string[]} recording.reasons
 * @property {boolean} recording.appends
 * @property {boolean} recording.isCut
 */

/** @typedef {{parent: number | null, text: string, depth: number, isBackward: boolean, x: number, row: number}} RecordedNode */

/**
 * @typedef {object} SearchNode
 * @property {number} id
 * @property {SearchNode} [parent]
 * @property {number} root The id of the root of its tree.
 * @property {string} state
 * @property {number} depth
 * @property {boolean} isBackward
 * @property {number} x
 * @property {number} row
 * @property {number} made The step that makes it.
 * @property {number} left The step at which it leaves the stack or queue.
 * @property {number} solved The step that shows it to be an answer.
 */

/**
 * @typedef {object} MomentDetails
 * @property {Search} search
 * @property {number} step
 * @property {StepKind | "end" | "none" | "cut"} kind The last step is one of the last three.
 * @property {SearchNode} node What the step is about; the parent, if a child is rejected.
 * @property {string} [why] Why the child is rejected.
 * @property {SearchNode} [twin] An earlier node with the same state as the rejected child.
 */

/** @typedef {MomentDetails & Move} Moment */

class Search {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    const { nodes, steps, appends } = run.recording;
    /** The step after the recorded ones, which sums the search up. */
    this.last = steps.length;
    /** @type {SearchNode[]} */
    this.nodes = [];
    for (const [id, { parent: parentId, text, ...place }] of nodes.entries()) {
      const parent = parentId === null ? undefined : this.nodes[parentId];
      const state = appends && parent ? parent.state + text : text;
      const life = { made: 0, left: Infinity, solved: Infinity };
      this.nodes.push({ id, parent, root: parent?.root ?? id, state, ...place, ...life });
    }
    /** The steps that find an answer. @type {number[]} */
    this.answers = [];
    /** @type {{step: number, forward: SearchNode, backward: SearchNode} | undefined} */
    this.meeting = undefined;
    /** For each step, how many children its parent had tried before. */
    this.attempts = new Uint32Array(steps.length);
    /** For each step, how many children have been rejected so far. */
    this.rejections = new Uint32Array(steps.length + 1);
    this.#index();
  }

  #index() {
    const tried = new Uint32Array(this.nodes.length);
    const leaving = this.run.frontier === "stack" ? "backtrack" : "expand";
    let rejected = 0;
    for (const [step, [kind, id, other = 0]] of this.run.recording.steps.entries()) {
      const node = this.nodes[id];
      if (kind === "root" || kind === "node") node.made = step;
      if (kind === "node" && node.parent) this.attempts[step] = tried[node.parent.id]++;
      if (kind === "reject") this.attempts[step] = tried[id]++;
      if (kind === leaving) node.left = step;
      if (kind === "meet") this.meeting = { step, forward: node, backward: this.nodes[other] };
      if (kind === "answer") {
        node.solved = step;
        this.answers.push(step);
      }
      this.rejections[step] = kind === "reject" ? ++rejected : rejected;
    }
    this.rejections[this.last] = rejected;
  }

  /** @param {SearchNode} node @returns {Move} */
  moveTo({ state, parent, made, isBackward }) {
    return { state, before: parent?.state, attempt: this.attempts[made], isBackward };
  }

  /** @param {number} step @returns {Moment} */
  momentAt(step) {
    const { steps, reasons, appends } = this.run.recording;
    if (step === this.last) return this.#ending();
    const [kind, id, reason = 0, text = ""] = steps[step];
    const node = this.nodes[id];
    const moment = { search: this, step, kind, node, ...this.moveTo(node) };
    if (kind !== "reject") return moment;
    const state = appends ? node.state + text : text;
    const isTwin = (/** @type {SearchNode} */ other) =>
      other.root === node.root && other.made < step && other.state === state;
    const twin = appends || state === node.state ? undefined : this.nodes.find(isTwin);
    const attempt = this.attempts[step];
    return { ...moment, state, before: node.state, attempt, why: reasons[reason], twin };
  }

  /** @returns {Moment} */
  #ending() {
    const { steps, isCut } = this.run.recording;
    const answer = this.answers.at(-1);
    const found = answer === undefined ? undefined : this.nodes[steps[answer][1]];
    const node = isCut ? lastOf(this.nodes) : (found ?? this.nodes[0]);
    const kind = isCut ? "cut" : found ? "end" : "none";
    return { search: this, step: this.last, kind, node, ...this.moveTo(node) };
  }

  /** The nodes made by this step. @param {number} step */
  madeBy(step) {
    return this.nodes.slice(0, this.nodes.findLastIndex((node) => node.made <= step) + 1);
  }

  /** From the root down to the node. @param {SearchNode} node */
  pathTo(node) {
    const path = [node];
    for (let above = node.parent; above; above = above.parent) path.push(above);
    return path.reverse();
  }

  /**
   * The way to the node that the moment is about, or through a meeting as far as it is known.
   * @param {Moment} moment
   */
  trail({ step, node, kind }) {
    if (!this.meeting || step < this.meeting.step) {
      return this.pathTo(kind === "backtrack" ? (node.parent ?? node) : node);
    }
    const { forward, backward } = this.meeting;
    const later = this.run.recording.steps.slice(this.meeting.step + 1);
    const follows = later.filter(([kind]) => kind === "follow").map(([, id]) => this.nodes[id]);
    const onwards = follows.length
      ? [backward, ...follows.slice(0, step - this.meeting.step)]
      : this.pathTo(backward).reverse();
    return [...this.pathTo(forward), ...onwards];
  }

  /**
   * The stack from its top, or the queue from its head.
   * @param {Moment} moment @param {boolean} isBackward
   */
  waiting({ step, node }, isBackward) {
    const { frontier } = this.run;
    const nodes = this.madeBy(step).filter((other) => {
      const isOurs =
        frontier === "queues" ? other.isBackward === isBackward : other.root === node.root;
      return isOurs && other.left > step;
    });
    if (frontier === "stack") nodes.reverse();
    if (frontier === "open") nodes.sort((a, b) => (b.parent?.left ?? 0) - (a.parent?.left ?? 0));
    return nodes;
  }

  /** @param {SearchNode} node @param {Moment} moment @returns {Status} */
  statusOf(node, moment) {
    const { step, kind } = moment;
    const { meeting } = this;
    const hasMet =
      meeting && meeting.step <= step && [meeting.forward, meeting.backward].includes(node);
    if (node.solved <= step || hasMet) return "answer";
    if (kind === "follow" && node === moment.node) return "answer";
    if (step < this.last && node === (kind === "backtrack" ? moment.node.parent : moment.node)) {
      return "current";
    }
    const isOver = kind === "end" || kind === "none";
    const isOfEarlierTree = this.run.frontier === "queue" && node.root !== moment.node.root;
    if (node.left <= step || isOver || isOfEarlierTree) return "done";
    return node.isBackward ? "backward" : "waiting";
  }
}
