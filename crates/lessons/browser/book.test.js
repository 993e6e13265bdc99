// The pages for the book's examples.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { fileURLToPath } = require("node:url");
const checkAnswers = require("./answers");
const { NAMES, build, choose, fixture, stepThrough, strategiesOf, visit } = require("./harness");

const index = build();
const pageOf = (name) => path.join(path.dirname(index), `${name}.html`);
const stepOf = async (page) => Number(await page.inputValue("#slider"));

for (const name of NAMES) {
  test(`${name}: every strategy steps to the program's answer, with its lines in view`, () =>
    visit(pageOf(name), async (page) => {
      const output = fs.readFileSync(fixture(name, "book.out"), "utf8");
      for (const strategy of await strategiesOf(page)) {
        await choose(page, strategy);
        const steps = await stepThrough(page);
        assert.equal(steps.pop().kind, "end");
        checkAnswers[name](
          steps.filter((step) => step.kind === "answer"),
          output,
          strategy,
        );
        assert.equal(
          await page.innerText("#printed"),
          strategy === "best" ? output.match(/.*\n/)[0] : output,
        );
        for (const { isBroken, lit, reason } of steps) {
          const [pascal, rust] = lit;
          assert.ok(
            !isBroken && rust.length && lit.flat().every(Boolean),
            `${strategy}: ${reason}`,
          );
          assert.ok(
            pascal.length || /led nowhere|cannot beat/.test(reason),
            `${strategy}: ${reason}`,
          );
        }
      }
    }));
}

test("the search fits a projector, and no view is wider than a phone", async () => {
  const overflow = () => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ];
  await visit(index, async (page) => {
    for (const name of NAMES) {
      await page.goto(new URL(`${name}.html#step=5`, page.url()).href);
      for (const height of [768, 640]) {
        await page.setViewportSize({ width: 1366, height });
        assert.deepEqual(await page.evaluate(overflow), [0, 0], name);
      }
      await page.setViewportSize({ width: 360, height: 740 });
      for (const view of ["search", "code", "text"]) {
        await page.click(`#views [href="#view=${view}"]`);
        await page.waitForSelector(`[data-view=${view}]`);
        assert.equal((await page.evaluate(overflow))[0], 0, `${name}, ${view}`);
      }
    }
  });
});

test("the index lists every lesson, and every link leads to a page", () =>
  visit(index, async (page) => {
    assert.deepEqual(
      (await page.locator(".contents code").allTextContents()).sort(),
      [...NAMES].sort(),
    );
    for (const name of ["index", "errata", ...NAMES]) {
      await page.goto(new URL(`${name}.html`, page.url()).href);
      const links = await page.$$eval("a", (links) => links.map((link) => link.href));
      for (const link of links.filter((link) => !link.startsWith("http"))) {
        assert.ok(fs.existsSync(fileURLToPath(link)), `${name}: ${link}`);
      }
    }
  }));

test("ex4_4 paints the book's tree", () =>
  visit(pageOf("ex4_4"), async (page) => {
    const painted = await page.evaluate(() => {
      const texts = [];
      document.querySelector("canvas").getContext("2d").fillText = (text) => texts.push(text);
      document.getElementById("last").click();
      return texts;
    });
    const book = "start C CA CAB CABD CABDE CB CE CEB CEBD D DA DAB DAC DB DBC DE DEB DEC";
    assert.deepEqual(
      new Set(painted),
      new Set(book.split(" ").map((state, id) => `${state}(${id})`)),
    );
  }));

test("the node that is expanded is the head of the queue, or the top of OPEN", async () => {
  for (const [name, hash] of [
    ["ex4_1", ""],
    ["ex4_11", ""],
    ["ex4_8", "#strategy=table"],
  ]) {
    const check = async (page) => {
      const steps = await stepThrough(page);
      const expansions = [...steps.entries()].filter(([, step]) => step.kind === "expand");
      assert.ok(expansions.length > 5);
      for (const [at, { reason }] of expansions)
        assert.match(reason, RegExp(`node ${steps[at - 1].waiting[0]} `));
    };
    await visit(pageOf(name), check, { hash });
  }
});

test("the words for an 8-puzzle's move agree with its boards", async () => {
  const SHIFTS = { up: -3, down: 3, left: -1, right: 1 };
  for (const name of ["ex4_1", "bidir_8puzzle"]) {
    await visit(pageOf(name), async (page) => {
      let blank;
      for (const { kind, state, reason } of await stepThrough(page)) {
        if (kind === "expand") blank = state.indexOf("0");
        if (kind === "node")
          assert.equal(state.indexOf("0") - blank, SHIFTS[reason.match(/blank (\w+)/)[1]]);
      }
    });
  }
});

test("the keyboard alone drives the player", () =>
  visit(pageOf("ex4_5"), async (page) => {
    const after = async (key) => {
      await page.keyboard.press(key);
      return [await stepOf(page), await page.textContent("#kind")];
    };
    assert.deepEqual(await after("ArrowLeft"), [0, "Start"]);
    assert.deepEqual(await after("ArrowRight"), [1, "Expand"]);
    assert.deepEqual(await after("PageDown"), [2, "Try"]);
    assert.deepEqual(await after("PageUp"), [1, "Expand"]);
    assert.equal((await after("n"))[1], "Answer 1");
    assert.equal((await after("n"))[1], "Answer 2");
    assert.equal((await after("p"))[1], "Answer 1");
    assert.equal((await after("End"))[1], "Done");
    assert.deepEqual(await after("Home"), [0, "Start"]);
    await page.focus("#slider");
    assert.deepEqual(await after("ArrowRight"), [1, "Expand"]);
    await page.selectOption("#speed", "50");
    await page.keyboard.press(" ");
    await page.waitForSelector("#player[data-kind=end]");
    assert.equal(await page.textContent("#play"), "Play");
  }));

test("a click on a node goes to the step that made it, but a drag does not", async () => {
  const check = async (page) => {
    const { x, y } = await page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const pen = canvas.getContext("2d");
      const places = {};
      pen.fillText = (text) => (places[text] = pen.getTransform().transformPoint());
      document.getElementById("forward").click();
      const { left, top } = canvas.getBoundingClientRect();
      return { x: left + places["CB(6)"].x, y: top + places["CB(6)"].y };
    });
    await page.mouse.move(x - 40, y);
    await page.mouse.down();
    await page.mouse.move(x, y);
    await page.mouse.up();
    assert.equal(await stepOf(page), 61);
    await page.mouse.click(x, y);
    assert.match(await page.textContent("#reason"), /^Give B to wang\. This is node 6;/);
  };
  await visit(pageOf("ex4_4"), check, { hash: "#step=60" });
});

test("a link opens its step, and the address follows the player", async () => {
  const check = async (page) => {
    assert.deepEqual([await page.inputValue("#strategy"), await stepOf(page)], ["forced", 7]);
    await page.click("#forward");
    await page.waitForURL(/#strategy=forced&step=8$/);
    for (const view of ["code", "search"]) await page.click(`[href="#view=${view}"]`);
    await page.waitForURL(/#strategy=forced&step=8$/);
    await page.goto(new URL("#step=nonsense", page.url()).href);
    await page.waitForURL(/#step=0$/);
  };
  await visit(pageOf("ex4_4"), check, { hash: "#strategy=forced&step=7" });
});

test("the code view lines the parts up", async () => {
  const check = async (page) => {
    const tops = (language) =>
      page.$$eval(`#${language} section`, (parts) =>
        parts.map((part) => part.getBoundingClientRect().top),
      );
    assert.deepEqual(await tops("pascal"), await tops("rust"));
    assert.equal(new Set(await tops("rust")).size, 7);
  };
  await visit(pageOf("ex4_5"), check, { hash: "#view=code" });
});

test("the page follows the system's dark theme, until its button is pressed", async () => {
  const check = async (page) => {
    const red = () =>
      page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
    assert.ok((await red()) < 64);
    await page.click("#theme");
    assert.ok((await red()) > 192);
  };
  await visit(pageOf("ex4_1"), check, { colorScheme: "dark" });
});
