// A refused input: the box says why in the page's language, and marks the line.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { go, textOf, visit } = require("./harness");
const { ROOT, build, pageOf, write } = require("./tool");

/** Every program refuses these. */
const BAD_ANYWHERE = ["", "?", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21"];

/** Names that stay as they are in Chinese. */
const NAMES_IN_BOTH = /\b([MG]iB|UTF-\d+|GBK)\b/g;

/** The short inputs among a program's refused fixtures. */
function refusedBy(name) {
  const folder = path.join(ROOT, "fixtures", name, "refused");
  const files = fs.readdirSync(folder).filter((file) => file.endsWith(".in"));
  const inputs = files.map((file) => fs.readFileSync(path.join(folder, file), "utf8"));
  return inputs.filter((input) => input.length < 10_000 && !input.includes("\ufffd"));
}

/** In the page: the refusal on show, if any, with the line that is coloured and what is selected. */
function refusalOnShow() {
  const area = document.querySelector("#box[open] [aria-invalid=true]");
  if (!area) return null;
  const { backgroundImage, backgroundPositionY, lineHeight, paddingTop } = getComputedStyle(area);
  const [stripe, height] = [parseFloat(backgroundPositionY), parseFloat(lineHeight)];
  return {
    message: document.getElementById("message").textContent,
    lines: area.value.split("\n"),
    marked:
      backgroundImage === "none" ? 0 : Math.round((stripe - parseFloat(paddingTop)) / height) + 1,
    isInView: stripe >= area.scrollTop && stripe + height <= area.scrollTop + area.clientHeight,
    selected: area.value.slice(area.selectionStart, area.selectionEnd),
  };
}

/** Fails on an English word that is not from the input, and on any option of the command line. */
function assertChinese(message, input = "") {
  assert.match(message, /[一-鿿]/);
  assert.doesNotMatch(message, /--[a-z]/);
  const words = message.replace(NAMES_IN_BOTH, "").match(/[A-Za-z]{2,}/g) ?? [];
  assert.ok(
    words.every((word) => input.includes(word)),
    message,
  );
}

module.exports = ({ names }) => {
  for (const name of names) {
    test(`${name}: each refusal is in Chinese, names no option, and marks its line`, () =>
      visit(
        pageOf(name),
        async (tab) => {
          let refused = 0;
          for (const input of [...BAD_ANYWHERE, ...refusedBy(name)]) {
            await go({ input });
            const refusal = await tab.evaluate(refusalOnShow);
            // The page takes some inputs that are too large for the program to list.
            if (!refusal) continue;
            const { message, lines, marked, selected } = refusal;
            assertChinese(message, input);
            const line = Math.min(message.match(/^第 (\d+) 行/)?.[1] ?? 0, lines.length);
            assert.equal(marked, line, message);
            if (line) assert.equal(selected, lines[line - 1]);
            refused++;
          }
          assert.ok(refused > BAD_ANYWHERE.length);
        },
        { lang: "zh" },
      ));
  }

  test("a marked line far down is scrolled into view, and typing takes the mark away", () =>
    visit(pageOf("ex4_9"), async (tab) => {
      await go({ input: `${"6\n".repeat(50)}7.5\n${"6\n".repeat(50)}` });
      const { marked, isInView, selected } = await tab.evaluate(refusalOnShow);
      assert.deepEqual([marked, isInView, selected], [51, true, "7.5"]);
      await tab.keyboard.type("7");
      assert.equal((await tab.evaluate(refusalOnShow)).marked, 0);
    }));

  test("an option has a label in words, and so does its refusal", async () => {
    for (const [name, input, option, labels] of [
      ["ex4_1", "123456780", "goal", { en: "Goal board", zh: "目标状态" }],
      ["string_transform", "a b", "max-steps", { en: "Most steps", zh: "最多步数" }],
      ["string_transform", "a b", "max-len", { en: "Longest string", zh: "中间字串的最大长度" }],
    ]) {
      for (const [lang, label] of Object.entries(labels)) {
        const check = async (tab) => {
          await go({ input, [option]: "?" });
          const shown = await tab.$eval(`[name=${option}]`, ({ labels }) => labels[0].textContent);
          assert.ok(shown.startsWith(label), shown);
          assert.ok(await tab.$("#box[open] #message.is-fault"));
          assert.doesNotMatch(await textOf("#box"), /--/);
          if (lang === "zh") assertChinese(await textOf("#message"));
        };
        await visit(pageOf(name), check, { lang });
      }
    }
  });

  test("strings that are refused as doubtful can be read exactly as typed", async () => {
    const input = "abcd xyz\nabc! xu\n";
    const hasNoAnswer = (tab) =>
      tab.waitForFunction(() => document.getElementById("printed").textContent === "NO ANSWER!\n");
    await visit(pageOf("string_transform"), async (tab) => {
      await go({ input });
      await tab.click("#box[open] [name=literal]");
      await tab.click("#box-run");
      await tab.waitForFunction(() => location.hash.includes("&literal=on&"));
      await tab.reload();
      await hasNoAnswer(tab);
    });
    const options = [write("literal.in", input), "--literal", "--input-box=never"];
    await visit(build("page", "string_transform", ...options), hasNoAnswer);
  });

  test("an output that is refused gets its reason in both languages, with no advice", async () => {
    const check = async (tab) => {
      await tab.waitForFunction(() =>
        /无法/.test(document.getElementById("output-note").textContent),
      );
      assertChinese(await textOf("#printed-note"));
      await tab.click("#language");
      assert.match(await textOf("#printed-note"), /^No output to show: [^-]+$/);
    };
    for (const [name, input] of Object.entries({ ex4_3: "15", ex4_5: "17", ex4_6: "16" }))
      await visit(pageOf(name), check, { lang: "zh", hash: `#input=${input}` });
    const lone = build("page", "ex4_5", write("many.in", "17"), "--input-box=never");
    await visit(lone, check, { lang: "zh" });
  });
};
