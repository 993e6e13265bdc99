// Pages for somebody's own input, or with their own listings.

const assert = require("node:assert/strict");
const path = require("node:path");
const { test } = require("node:test");
const { build, choose, run, stepThrough, strategiesOf, visit, write } = require("./harness");

const pageFor = (name, input, ...options) => build("page", name, write("my.in", input), ...options);
const square = (size, cell) => Array(size).fill(Array(size).fill(cell).join(" ")).join("\n");

const MARKUP = "</script><!--<hr>{{7*7}}&amp\"'";

test("names, strings and file names stay text", async () => {
  const pages = [
    build("page", "ex4_4", write("&lt;{{7}}'.in", `2\n${MARKUP} 1 1\n<hr> 1 1\n`)),
    pageFor("string_transform", `${MARKUP} <hr>\n${MARKUP} <hr><hr>\n<hr><hr> <hr>\n`),
  ];
  for (const file of pages) {
    await visit(file, async (page) => {
      const steps = await stepThrough(page);
      assert.ok(steps.some((step) => step.reason.includes("<hr>")));
      for (let step = 0; step < steps.length; step++) {
        assert.equal(await page.locator("hr").count(), 0);
        await page.keyboard.press("ArrowLeft");
      }
      assert.ok((await page.textContent("#input")).includes(MARKUP));
    });
  }
  await visit(pages[0], async (page) =>
    assert.equal(await page.textContent("h1 small"), "&lt;{{7}}'.in"),
  );
});

/** Each is far past the 10,000 nodes of a trace. */
const LARGE = {
  ex4_1: "867254301 123456780",
  ex4_2: "20",
  ex4_3: "24",
  ex4_4: `20\n${square(20, 1)}`,
  ex4_5: "32",
  ex4_6: "16",
  ex4_7: "80 40",
  ex4_8: `64\n${square(64, 1_000_000_000)}`,
  ex4_9: "100000",
  ex4_10: "1999999 2000000 1000000",
  ex4_11: `300 300\n${square(300, 0)}`,
  bidir_8puzzle: "867254301 123456780",
  string_transform: "aaaa dddddd\na ab\na ba\nb bc\nc ca\ncd d\nbd d\nda d",
};

for (const [name, input] of Object.entries(LARGE)) {
  test(`${name}: a cut trace says so, and can be stepped, zoomed and dragged`, () =>
    visit(pageFor(name, input), async (page) => {
      assert.match(await page.innerText("#cut"), /^Cut after [\d,]+ nodes$/);
      const last = Number(await page.getAttribute("#slider", "max"));
      await page.fill("#slider", `${Math.floor(last / 2)}`);
      for (const key of "+ + ArrowRight ArrowRight - n 0".split(" ")) {
        await page.keyboard.press(key);
        assert.doesNotMatch(await page.innerHTML("#player"), /NaN|undefined/);
      }
      await page.dragAndDrop("canvas", "canvas", { targetPosition: { x: 20, y: 20 } });
      await page.keyboard.press("End");
      assert.match(await page.innerText("#caption"), /recording ends here/);
    }));
}

/** An input, how its search ends, and a reason that must be given on the way. */
const EDGES = [
  ["ex4_1", "123456780 213456780", "none", "no need to search: the goal has the other parity"],
  ["ex4_1", "123456780 123456780", "end", "0 steps from the start"],
  ["ex4_2", "3", "none", "seen before"],
  ["ex4_3", "1", "end", "Node 0 is an answer"],
  ["ex4_4", "3\n110\n110\n000", "none", "led nowhere before"],
  ["ex4_5", "1", "end", "Row 1, column 1"],
  ["ex4_6", "3", "none", "no need to search: the number of cells is odd"],
  ["ex4_7", "1 0", "none", "Jump to (1,-2)? No"],
  ["ex4_8", "3\n0 1 1\n1 0 0\n0 0 0", "end", "cannot be reached"],
  ["ex4_9", "6\n7\n0", "end", "found 2 answers"],
  ["ex4_10", "2 4 18446744073709551615", "none", "Fill B? No"],
  ["ex4_11", "1 1\n0", "end", "1 cell"],
  ["bidir_8puzzle", "123456780 213456780", "none", "no need to search"],
  ["bidir_8puzzle", "123456780 123456780", "end", "make 0 in all"],
  ["string_transform", "𠮷𠮷𠮷 𠮷乙\n𠮷𠮷 乙", "end", "“𠮷𠮷” into “乙”"],
  ["string_transform", "a b", "none", "no answer"],
];

for (const [name, input, ending, reason] of EDGES) {
  test(`${name} on ${JSON.stringify(input)}`, () =>
    visit(pageFor(name, input), async (page) => {
      const reasons = [];
      for (const strategy of await strategiesOf(page)) {
        await choose(page, strategy);
        const steps = await stepThrough(page);
        assert.equal(steps.at(-1).kind, ending);
        assert.ok(steps.every((step) => !step.isBroken));
        reasons.push(...steps.map((step) => step.reason));
      }
      assert.ok(
        reasons.some((given) => given.includes(reason)),
        reasons.join("\n"),
      );
    }));
}

test("the rule that is named makes the string that is shown", () =>
  visit(
    pageFor("string_transform", "aaa cbc\naa b\na c\nb ab\naa b\nc c\ncc cbc"),
    async (page) => {
      for (const strategy of await strategiesOf(page)) {
        await choose(page, strategy);
        const moves = await page.evaluate(() => {
          const moves = [];
          for (
            ;
            !["end", "none"].includes(document.getElementById("player").dataset.kind);
            document.getElementById("forward").click()
          ) {
            const marks = [...document.querySelectorAll("mark")];
            moves.push(
              marks
                .map((mark) => ({
                  marked: mark.textContent,
                  around: [mark.previousSibling?.data, mark.nextSibling?.data],
                }))
                .concat(document.getElementById("reason").textContent),
            );
          }
          return moves.filter((move) => move.length === 3);
        });
        assert.ok(moves.length > 10);
        for (const [from, to, reason] of moves) {
          assert.deepEqual(from.around, to.around, reason);
          assert.ok(reason.includes(`“${from.marked}” into “${to.marked}”`), reason);
        }
      }
    },
  ));

test("--goal goes to the program and to the picture", () =>
  visit(pageFor("ex4_1", "123456708", "--goal", "123456780"), async (page) => {
    assert.equal((await stepThrough(page)).at(-1).state, "123456780");
    assert.equal(await page.locator("a:not([href^='#'])").count(), 0);
  }));

test("a bad input gets the program's own message", () => {
  for (const [name, input, message] of [
    ["ex4_5", "4 4", /bad\.in: line 1: expected /],
    ["ex4_5", "", /bad\.in: .*expected /],
    ["ex4_2", "21", /bad\.in: line 1: .*blind search/],
  ]) {
    const { status, stdout, stderr } = run("page", name, write("bad.in", input));
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});

test("a teacher's listing is a second tab", async () => {
  const gbk = Buffer.from([0xb7, 0xd6, 0xca, 0xe9]);
  const listing = write(
    "mine/EX4_4.PAS",
    Buffer.concat([Buffer.from("{<hr>"), gbk, Buffer.from("}\r\nbegin end.")]),
  );
  const file = pageFor("ex4_4", "1\n1", "--originals", path.dirname(listing), "--encoding", "gbk");
  await visit(file, async (page) => {
    await page.click("text=Book: EX4_4.PAS");
    assert.equal(await page.innerText(".original"), "{<hr>分书}\nbegin end.");
    assert.ok(await page.isHidden("#pascal"));
    await page.click("#forward");
    await page.click("#listings >> text=Companion");
    assert.match(await page.innerText("#pascal .lit"), /expand/);
  });
});
