// Holds the view, the strategy and the step, shows them, and keeps them in the page's address.
/* exported Player */

const VIEWS = ["search", "code", "text"];

class Player {
  step = 0;
  canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  slider = /** @type {HTMLInputElement} */ (byId("slider"));
  strategy = /** @type {HTMLSelectElement} */ (byId("strategy"));
  speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  /** The next animation frame, while playing. */
  #frame = 0;
  #addressTimer = 0;

  /** @param {{picture: string, input: unknown, runs: Run[]}} data */
  constructor({ picture, input, runs }) {
    this.runs = runs;
    this.picture = pictures[picture](input);
    this.search = new Search(runs[0]);
    this.tree = new Tree(this.search, this.picture, this.canvas);
  }

  start() {
    byId("output").textContent = outputOf(this.runs[0]);
    connectControls(this);
    connectListings(() => this.show());
    addEventListener("hashchange", () => this.#readAddress());
    new ResizeObserver(() => this.show()).observe(this.canvas);
    byId("theme").addEventListener("click", () => this.tree.recolour());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
      this.tree.recolour(),
    );
    this.#readAddress();
  }

  /** Whatever the address leaves out stays as it is. */
  #readAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    const view = VIEWS.find((view) => view === address.get("view")) ?? "search";
    if (view !== document.body.dataset.view) scrollTo(0, 0);
    document.body.dataset.view = view;
    for (const [index, tab] of [...byId("views").children].entries()) {
      tab.setAttribute("aria-current", String(VIEWS[index] === view));
    }
    const step = address.has("step") ? parseInt(address.get("step") ?? "") || 0 : undefined;
    const unnamed = step === undefined ? this.search.run.name : "";
    this.choose(address.get("strategy") ?? unnamed, step ?? this.step);
    showFile(address.get("file") ?? "");
  }

  /** @param {string} name A strategy. */
  choose(name, step = 0) {
    const run = this.runs.find((run) => run.name === name) ?? this.runs[0];
    if (run !== this.search.run) {
      this.search = new Search(run);
      this.tree = new Tree(this.search, this.picture, this.canvas);
    }
    this.strategy.value = run.name;
    this.slider.max = String(this.search.last);
    byId("printed").textContent = outputOf(run);
    byId("legend-waiting").textContent = FRONTIERS[run.frontier].legend;
    byId("legend-backward").hidden = run.frontier !== "queues";
    byId("cut").textContent = `Cut after ${count(this.search.nodes.length, "node")}`;
    byId("cut").hidden = !run.recording.isCut;
    this.jump(step);
  }

  /** Pauses, and goes to a step. @param {number} step */
  jump(step) {
    this.#pause();
    this.step = clamp(step, 0, this.search.last);
    this.show();
  }

  togglePlay() {
    if (this.#frame) return this.jump(this.step);
    if (this.step === this.search.last) this.jump(0);
    // The first step is due at once, so that the button is seen to work.
    let [due, before] = [1, performance.now()];
    const advance = () => {
      const now = performance.now();
      due += (Math.min(now - before, 250) / 1000) * Number(this.speed.value);
      before = now;
      const step = this.step + Math.floor(due);
      due %= 1;
      if (step >= this.search.last) return this.jump(step);
      this.#frame = requestAnimationFrame(advance);
      if (step === this.step) return;
      this.step = step;
      this.show();
    };
    byId("play").textContent = "Pause";
    byId("caption").setAttribute("aria-live", "off");
    advance();
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    byId("play").textContent = "Play";
    byId("caption").setAttribute("aria-live", "polite");
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { camera } = this.tree;
    camera.zoomBy(factor, camera.x(this.search.momentAt(this.step).node));
    this.show();
  }

  show() {
    if (document.body.dataset.view !== "search") return;
    const { search, step, picture } = this;
    const moment = search.momentAt(step);
    const [heading, reason] = captionOf(moment, picture);
    byId("player").dataset.kind = moment.kind;
    byId("kind").textContent = heading;
    byId("reason").textContent = reason;
    byId("picture").replaceChildren(picture.draw(moment));
    byId("picture").setAttribute("aria-label", moment.state || "The start");
    byId("counts").textContent = [
      count(search.madeBy(step).length, "node"),
      `${search.rejections[step].toLocaleString("en")} rejected`,
      count(
        search.answers.filter((found) => found <= step).length,
        picture.answer?.noun.toLowerCase() ?? "answer",
      ),
    ].join(" · ");
    byId("ending").hidden = step !== search.last;
    byId("frontier").hidden = step === search.last;
    this.#showPlace();
    showFrontier(moment, picture, this.tree.labels);
    this.tree.show(moment);
    lightLines(moment);
  }

  #showPlace() {
    const { run, last } = this.search;
    const address = `#${run === this.runs[0] ? "" : `strategy=${run.name}&`}step=${this.step}`;
    this.slider.value = String(this.step);
    byId("link").textContent = `Step ${this.step} of ${last}`;
    byId("link").setAttribute("href", address);
    // Browsers refuse to change the address many times a second.
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => {
      if (document.body.dataset.view === "search") history.replaceState(null, "", address);
    }, 300);
  }
}
