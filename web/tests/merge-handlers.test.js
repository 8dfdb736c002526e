// On a machine of three instructions. With --wasm, all the other tests run the real, merged one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { join, OP, SECTION, sized, TYPE, vector } from "../site/wasm-format.js";
import { scratchFolder } from "./server.js";

/** @import { Bytes } from "../site/wasm-format.js" */

const [CALL, IS_ZERO, ADD, SUBTRACT] = [0x10, 0x50, 0x7c, 0x7d];
const [TABLE_SECTION, EXPORT_SECTION, FUNCTION_REFERENCE] = [4, 7, 0x70];
const [COUNT, SUM, OWN] = [0, 1, 4].map(local => [OP.localGet, local]);
/** In the table, and among the functions. */
const [STEP, DOUBLE, HALT] = [1, 2, 3];

/** @type {(handler: number, count: Bytes, sum: Bytes) => Bytes} */
const goTo = (handler, count, sum) => [count, sum, OP.i64Const, 0, OP.i64Const, 0, OP.i32Const, handler, OP.returnCallIndirect, 0, 0];
/** @param {string} text */
const name = text => sized(Buffer.from(text));

// `step` adds the count to the sum through a local of its own, which must start as 0 each time.
const step = [vector([[1, TYPE.i64]]),
  COUNT, IS_ZERO, OP.if, TYPE.nothing, goTo(HALT, COUNT, SUM), OP.end,
  goTo(DOUBLE, [COUNT, OP.i64Const, 1, SUBTRACT], [OWN, COUNT, ADD, OP.localTee, 4, SUM, ADD]), OP.end];
const double = [vector([]), goTo(STEP, COUNT, [SUM, SUM, ADD]), OP.end];
const halt = [vector([]), SUM, CALL, 0, OP.end];

/** @type {[number, Bytes[]][]} */
const sections = [
  [SECTION.type, [4, 1].map(arity => [TYPE.function, vector(Array(arity).fill(TYPE.i64)), vector([])])],
  [SECTION.import, [[name("env"), name("print"), 0, 1]]],
  [SECTION.function, [0, 0, 0]],
  [TABLE_SECTION, [[FUNCTION_REFERENCE, 0, 4]]],
  [EXPORT_SECTION, [[name("step"), 0, STEP], [name("table"), 1, 0]]],
  [SECTION.element, [[0, OP.i32Const, STEP, OP.end, vector([STEP, DOUBLE, HALT])]]],
  [SECTION.code, [step, double, halt].map(sized)],
];

test("merged handlers compute the same, and use the table only to leave their loop", async () => {
  const file = `${scratchFolder()}/machine.wasm`;
  writeFileSync(file, join(Buffer.from("\0asm\x01\0\0\0"), sections.map(([id, items]) => [id, sized(vector(items))])));
  execFileSync(process.execPath, [`${import.meta.dirname}/../site/merge-handlers.js`, file, file]);

  /** @type {bigint[]} */
  const printed = [];
  const { instance } = await WebAssembly.instantiate(readFileSync(file), { env: { print: printed.push.bind(printed) } });
  const { step, table } = /** @type {{step: (...words: bigint[]) => void, table: WebAssembly.Table}} */ (instance.exports);
  for (const handler of [STEP, DOUBLE]) table.set(handler, null);
  step(3n, 0n, 0n, 0n);
  assert.deepEqual(printed, [((3n * 2n + 2n) * 2n + 1n) * 2n]);
});
