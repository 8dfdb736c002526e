// node merge-handlers.js IN.wasm OUT.wasm
//
// Note [One loop for all instructions]
// Each instruction of the machine is a function that ends in a tail call of the next: see
// Note [Dispatch]. A browser checks the table, the signature and the stack at each such call, which
// takes longer than most instructions. So after linking, these handlers become the cases of one loop:
//
//     merged(a, b, c, d, next):  loop switch (next)
//       case 7:   the code of handler 7, with `a, b, c, d, next = ...; continue` for each tail call
//       default:  return table[next](a, b, c, d)
//     handler 7 (a, b, c, d):    return merged(a, b, c, d, 7)
//
// C++ cannot say this, because a function's place in the table is known only to the linker.
import { readFileSync, writeFileSync } from "node:fs";
import { number, OP, readBody, readModule, SECTION, sized, TYPE, vector, withSections } from "./wasm-format.js";

/** @import { Bytes } from "./wasm-format.js" */
/** @typedef {ReturnType<typeof readBody> & {slot: number, index: number}} Handler */

/** Those of `Handler` in src/eval/machine/value.h. */
const PARAMETERS = [TYPE.i64, TYPE.i64, TYPE.i64, TYPE.i64];
const ARGUMENTS = [...PARAMETERS.keys()];
const NEXT = PARAMETERS.length;
const ZEROS = new Map([
  [TYPE.i32, [OP.i32Const, 0]], [TYPE.i64, [OP.i64Const, 0]],
  [TYPE.f32, [OP.f32Const, new Uint8Array(4)]], [TYPE.f64, [OP.f64Const, new Uint8Array(8)]],
]);
const passArguments = ARGUMENTS.map(i => [OP.localGet, i]);

/** The locals of the merged function, which the handlers share. */
class Locals {
  /** @type {number[]} */
  types = [];

  /** Gives a local for each of a handler's own. @param {number[]} wanted their types */
  lend(wanted) {
    /** @type {number[]} */
    const lent = [];
    for (const type of wanted) {
      const free = this.types.findIndex((its, i) => its === type && !lent.includes(i));
      lent.push(free < 0 ? this.types.push(type) - 1 : free);
    }
    return lent.map(i => NEXT + 1 + i);
  }
}

/** @type {(handler: Handler, locals: Locals, blocksAround: number) => Bytes} */
function caseOf({ locals: types, instructions }, locals, blocksAround) {
  const own = locals.lend(types);
  const renamed = [...ARGUMENTS, ...own];
  let depth = blocksAround + 1;
  const code = instructions.map(({ op, operands, bytes }) => {
    if ([OP.block, OP.loop, OP.if, OP.try].includes(op)) depth++;
    if ([OP.end, OP.delegate].includes(op)) depth--;
    if ([OP.localGet, OP.localSet, OP.localTee].includes(op)) return [op, number(renamed[operands[0]])];
    if (op === OP.returnCallIndirect) return [[...ARGUMENTS, NEXT].reverse().map(i => [OP.localSet, i]), OP.br, number(depth)];
    return bytes;
  });
  // A function's locals start as zeros. The block takes the function's own `end`.
  return [own.map((local, i) => [ZEROS.get(types[i]) ?? [], OP.localSet, number(local)]), OP.block, TYPE.nothing, code, OP.return];
}

/** @type {(handlers: Handler[], handlerType: number) => Bytes} */
function mergedCode(handlers, handlerType) {
  const locals = new Locals();
  const cases = handlers.map((handler, i) => [OP.end, caseOf(handler, locals, handlers.length - i)]);
  const labels = Array(handlers[handlers.length - 1].slot + 1).fill(handlers.length);
  handlers.forEach(({ slot }, i) => (labels[slot] = i));
  return [
    vector(locals.types.map(type => [1, type])),
    OP.loop, TYPE.nothing, Array(handlers.length + 1).fill([OP.block, TYPE.nothing]),
    OP.localGet, NEXT, OP.brTable, vector(labels.map(number)), number(handlers.length),
    cases,
    OP.end, passArguments, OP.localGet, NEXT, OP.returnCallIndirect, number(handlerType), 0,
    OP.end, OP.end,
  ];
}

/** @param {Uint8Array} module */
function mergeHandlers(module) {
  const { importCount, types, typeOf, codes, table } = readModule(module);
  const handlerType = types.findIndex(({ parameters, results }) => parameters.join() === PARAMETERS.join() && results.length === 0);
  const handlers = table.map((target, slot) => ({ slot, index: target - importCount }))
    .filter(({ index }) => typeOf[index] === handlerType)
    .map(entry => ({ ...entry, ...readBody(codes[entry.index]) }))
    .filter(({ instructions }) => instructions.some(({ op }) => op === OP.returnCallIndirect));
  if (handlers.length === 0) throw new Error("no function is a handler: has their type changed?");

  /** @type {Bytes[]} */
  const newCodes = [...codes, mergedCode(handlers, handlerType)];
  for (const { index, slot } of handlers) {
    newCodes[index] = [vector([]), passArguments, OP.i32Const, number(slot), OP.returnCall, number(importCount + codes.length), OP.end];
  }
  const newTypes = [...types, { parameters: [...PARAMETERS, TYPE.i32], results: [] }];
  return withSections(module, new Map([
    [SECTION.type, vector(newTypes.map(({ parameters, results }) => [TYPE.function, sized(parameters), sized(results)]))],
    [SECTION.function, vector([...typeOf, types.length].map(number))],
    [SECTION.code, vector(newCodes.map(sized))],
  ]));
}

const [input, output] = process.argv.slice(2);
writeFileSync(output, mergeHandlers(readFileSync(input)));
