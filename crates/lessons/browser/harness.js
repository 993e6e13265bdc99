// Builds pages with the real tool, and opens them from file:// in headless Chromium.
// LESSONS names the tool and CHROMIUM the browser, if they are not in the usual places.

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const ROOT = path.resolve(__dirname, "../../..");
const TOOL = process.env.LESSONS ?? path.join(ROOT, "target/debug/lessons");
const NAMES = fs
  .readdirSync(path.join(ROOT, "fixtures"))
  .filter((name) => fs.existsSync(fixture(name, "book.in")));
const PROJECTOR = { width: 1366, height: 768 };
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "lessons-"));

function findChromium() {
  const found = process.env.PATH.split(path.delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)),
    )
    .find((file) => fs.existsSync(file));
  return process.env.CHROMIUM ?? found ?? assert.fail("no chromium on PATH; set CHROMIUM");
}

const launched = chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
});

after(async () => {
  await (await launched).close();
  fs.rmSync(scratch, { recursive: true });
});

/** Runs the tool. @param {string[]} args */
const run = (...args) =>
  spawnSync(TOOL, ["--root", ROOT, "--out", scratch, ...args], { encoding: "utf8" });

/** Runs the tool, and gives the page that it names. @param {string[]} args */
function build(...args) {
  const { status, stdout, stderr, error } = run(...args);
  assert.equal(status, 0, error ?? stderr);
  return stdout.trimEnd();
}

/** Writes a file among the pages. @param {string} name @param {string | Buffer} contents */
function write(name, contents) {
  const file = path.join(scratch, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, contents);
  return file;
}

/** @param {string} name @param {string} file */
function fixture(name, file) {
  return path.join(ROOT, "fixtures", name, file);
}

/**
 * Opens a page for `use`, and fails if it logs anything, throws, or asks for anything but a page.
 * @param {string} file @param {(page: import("playwright-core").Page) => Promise<void>} use
 */
async function visit(file, use, { hash = "", ...options } = {}) {
  const page = await (await launched).newPage({ viewport: PROJECTOR, ...options });
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => {
    const isPage = request.isNavigationRequest() && request.url().startsWith("file:");
    if (!isPage) faults.push(`a request for ${request.url()}`);
  });
  try {
    await page.goto(pathToFileURL(file).href + hash);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/**
 * Presses Step until the end, and gives what each step showed.
 * @param {import("playwright-core").Page} page
 */
const stepThrough = (page) =>
  page.evaluate(() => {
    const get = (id) => document.getElementById(id);
    const litInView = (pane) => {
      const frame = pane.getBoundingClientRect();
      const boxes = [...pane.querySelectorAll(".lit")].map((line) => line.getBoundingClientRect());
      return boxes.map((box) => box.top >= frame.top && box.bottom <= frame.bottom);
    };
    const steps = [];
    for (get("first").click(); steps.length <= Number(get("slider").max); get("forward").click()) {
      steps.push({
        kind: document.getElementById("player").dataset.kind,
        reason: get("reason").textContent,
        state: get("picture").getAttribute("aria-label"),
        isBroken: /NaN|undefined/.test(get("player").outerHTML),
        waiting: [...document.querySelectorAll("#frontier small")].map((id) =>
          Number(id.textContent.replace("#", "")),
        ),
        lit: [get("pascal"), get("rust")].map(litInView),
      });
    }
    return steps;
  });

/** @param {import("playwright-core").Page} page */
const strategiesOf = (page) =>
  page.$$eval("#strategy option", (options) => options.map((option) => option.value));

/** @param {import("playwright-core").Page} page @param {string} strategy */
const choose = (page, strategy) => page.selectOption("#strategy", strategy, { force: true });

module.exports = { NAMES, build, choose, fixture, run, stepThrough, strategiesOf, visit, write };
