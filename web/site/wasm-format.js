// As much of WebAssembly's binary format as merge-handlers.js needs.

export const SECTION = { type: 1, import: 2, function: 3, element: 9, code: 10 };
export const OP = {
  block: 0x02, loop: 0x03, if: 0x04, try: 0x06, end: 0x0b, br: 0x0c, brTable: 0x0e, return: 0x0f, returnCall: 0x12,
  returnCallIndirect: 0x13, delegate: 0x18, localGet: 0x20, localSet: 0x21, localTee: 0x22,
  i32Const: 0x41, i64Const: 0x42, f32Const: 0x43, f64Const: 0x44, prefix: 0xfc,
};
export const TYPE = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, function: 0x60, nothing: 0x40 };

/** @typedef {number | {length: number, [index: number]: Bytes}} Bytes a byte, or arrays of them to any depth */

/** @type {(...parts: Bytes[]) => Uint8Array} */
export const join = (...parts) =>
  Buffer.concat(parts.map(part => (typeof part === "number" ? Uint8Array.of(part) : part instanceof Uint8Array ? part : join(...Array.from(part)))));
/** In a form that is the same number whether it is read as signed or not. @type {(value: number) => Bytes} */
export const number = value => (value < 0x40 ? value : [0x80 | (value & 0x7f), number(value >> 7)]);
/** @type {(items: Bytes[]) => Bytes} */
export const vector = items => [number(items.length), items];
/** @type {(content: Bytes) => Bytes} */
export function sized(content) {
  const bytes = join(content);
  return [number(bytes.length), bytes];
}

/** How many numbers follow an opcode that is not a case in `instruction`. @param {number} op */
function operandCount(op) {
  /** @type {(first: number, last: number) => boolean} */
  const within = (first, last) => first <= op && op <= last;
  if (within(0x28, 0x3e) || op === 0x11 || op === 0x13) return 2;
  if (within(0x02, 0x04) || within(0x06, 0x09) || within(0x20, 0x24) || within(0x3f, 0x42) || [0x0c, 0x0d, 0x10, 0x12, 0x18].includes(op)) return 1;
  if (within(0x45, 0xc4) || [0x00, 0x01, 0x05, 0x0b, 0x0f, 0x19, 0x1a, 0x1b].includes(op)) return 0;
  throw new Error(`the opcode 0x${op.toString(16)} is unknown here`);
}

export class Reader {
  #bytes;
  #at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) { this.#bytes = bytes; }

  byte() { return this.#bytes[this.#at++]; }
  /** @param {number} count */
  bytes(count) { return this.#bytes.subarray(this.#at, this.#at += count); }
  sized() { return this.bytes(this.number()); }

  /** @returns {number} */
  number() {
    const byte = this.byte();
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  /** @type {<Item>(item: () => Item) => Item[]} */
  vector(item) { return Array.from({ length: this.number() }, item); }

  /** @type {<Item>(item: () => Item) => Item[]} */
  untilEnd(item) {
    const items = [];
    while (this.#at < this.#bytes.length) items.push(item());
    return items;
  }

  instruction() {
    const start = this.#at;
    const op = this.byte();
    /** @param {number} length */
    const numbers = length => Array.from({ length }, () => this.number());
    /** @type {number[]} */
    let operands = [];
    if (op === OP.f32Const || op === OP.f64Const) this.bytes(op === OP.f32Const ? 4 : 8);
    else if (op === OP.brTable) numbers(this.number() + 1);
    else if (op === OP.prefix) numbers([0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1][this.number()]);
    else operands = numbers(operandCount(op));
    return { op, operands, bytes: this.#bytes.subarray(start, this.#at) };
  }
}

const HEADER_BYTES = 8;

/** @param {Uint8Array} module */
export function readSections(module) {
  const reader = new Reader(module.subarray(HEADER_BYTES));
  return reader.untilEnd(() => ({ id: reader.byte(), content: reader.sized() }));
}

/** @type {(module: Uint8Array, changed: Map<number, Bytes>) => Uint8Array} */
export function withSections(module, changed) {
  return join(module.subarray(0, HEADER_BYTES), readSections(module).map(({ id, content }) => [id, sized(changed.get(id) ?? content)]));
}

/** A function's code: the type of each local after the parameters, and the instructions. @param {Uint8Array} code */
export function readBody(code) {
  const reader = new Reader(code);
  const locals = reader.vector(() => /** @type {number[]} */ (Array(reader.number()).fill(reader.byte()))).flat();
  return { locals, instructions: reader.untilEnd(() => reader.instruction()) };
}

/** @param {Uint8Array} module */
export function readModule(module) {
  const sections = readSections(module);
  /** @type {<Item>(id: number, item: (reader: Reader) => Item) => Item[]} */
  const items = (id, item) => {
    const reader = new Reader(sections.find(section => section.id === id)?.content ?? Uint8Array.of(0));
    return reader.vector(() => item(reader));
  };
  return {
    /** The engine imports only functions, and these take the first numbers. */
    importCount: items(SECTION.import, reader => [reader.sized(), reader.sized(), reader.byte(), reader.number()]).length,
    types: items(SECTION.type, reader => (reader.byte(), { parameters: reader.sized(), results: reader.sized() })),
    typeOf: items(SECTION.function, reader => reader.number()),
    codes: items(SECTION.code, reader => reader.sized()),
    /** What function pointers point into. The linker fills it in one piece. */
    table: items(SECTION.element, reader => {
      const [, offset] = [reader.byte(), reader.instruction(), reader.instruction()];
      return [...Array(offset.operands[0]), ...reader.vector(() => reader.number())];
    })[0],
  };
}
