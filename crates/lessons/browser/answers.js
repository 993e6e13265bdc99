// For each program: do the answers that the player showed agree with what the program prints?

const assert = require("node:assert/strict");

const digits = (text) => text.replace(/\D/g, "");
const numbers = (text) => text.match(/\d+/g).map(Number);
const lines = (output) => output.trimEnd().split("\n");
const blocks = (output) =>
  output
    .split(/^Answer.*\n/m)
    .slice(1)
    .map(lines);
const statesOf = (answers) => answers.map((answer) => answer.state);
const stepsOf = (answer) =>
  Number(answer.reason.match(/(\d+) (in all|steps? from the start\.)/)[1]);

/** A listing: `read` gives the states that its output describes. */
const listing = (read) => (answers, output) => assert.deepEqual(statesOf(answers), read(output));

/** A shortest path: `read` gives its states. */
const path = (read) => (answers, output) =>
  assert.deepEqual(
    answers.map((answer) => [answer.state, stepsOf(answer)]),
    [[read(output).at(-1), read(output).length - 1]],
  );

/** The way that each domino lies, in the order of their numbers. */
function ways(rows) {
  const cells = rows.flatMap(numbers);
  const firsts = [...new Set(cells)].map((domino) => cells.indexOf(domino));
  return firsts.map((cell) => (cells[cell + 1] === cells[cell] ? "H" : "V")).join("");
}

module.exports = {
  ex4_1: path((output) => output.trim().split("\n\n").map(digits)),
  ex4_2: path((output) => lines(output).map((line) => line.split(":")[1])),
  ex4_3: listing((output) => blocks(output).map((rows) => rows.join("/"))),
  ex4_4: listing((output) => blocks(output).map((rows) => rows.map((row) => row.at(-1)).join(""))),
  ex4_5: listing((output) =>
    blocks(output).map((rows) => rows.map((row) => `[${row.indexOf("*") + 1}]`).join("")),
  ),
  ex4_6: listing((output) => blocks(output).map(ways)),
  ex4_7: listing((output) => lines(output).map((line) => line.split(" ")[0])),
  ex4_8(answers, output, strategy) {
    const routes = lines(output).map((line) => line.split(" ")[1]);
    if (strategy === "best") assert.ok(statesOf(answers).includes(routes[0]));
    else assert.deepEqual(statesOf(answers).sort(), routes.sort());
  },
  ex4_9: path((output) => lines(output).map((line) => `${line.split("o").length - 1}`)),
  ex4_10: path((output) => lines(output).map((line) => numbers(line).slice(1).join(" "))),
  ex4_11(answers, output) {
    const areas = answers.map((answer) => numbers(answer.reason)[0]);
    assert.deepEqual([areas.length, Math.max(...areas)], numbers(output).slice(0, 2));
  },
  bidir_8puzzle([answer], output) {
    assert.equal(`step=${stepsOf(answer)}`, lines(output)[0]);
    assert.ok(lines(output).includes(answer.state));
  },
  string_transform: (answers, output) => assert.deepEqual(answers.map(stepsOf), [Number(output)]),
};
