// How each C type is read from, and written to, the module's memory.
import type { Heap } from './heap.js';

export interface Codec<T = unknown> {
  readonly size: number;
  read(heap: Heap, address: number): T;
  /** Throws for a value that the type cannot hold, with `place` in the message. */
  write(heap: Heap, address: number, value: unknown, place: string): void;
  /** The value as an argument of a function. */
  pass(heap: Heap, value: unknown, place: string): number | bigint;
  /** A place for a function to put one. */
  reserve(heap: Heap): number;
}

type Storage = 'Int8' | 'Uint8' | 'Int32' | 'Uint32' | 'Float64' | 'BigInt64' | 'BigUint64';
type Encode = (value: unknown, place: string, heap: Heap) => number | bigint;

function scalar<T>(storage: Storage, decode: (raw: never, heap: Heap) => T, encode: Encode): Codec<T> {
  const size = Number(storage.replace(/\D/g, '')) / 8;
  const [get, set] = [`get${storage}`, `set${storage}`] as const;
  return {
    size,
    read: (heap, address) => decode(heap.view[get](address, true) as never, heap),
    write(heap, address, value, place) {
      const raw = encode(value, place, heap);
      heap.view[set](address, raw as never, true);
    },
    pass: (heap, value, place) => encode(value, place, heap),
    reserve: (heap) => heap.take(size),
  };
}

/** Rounding here would hide a float in an ability, which another machine might round otherwise. */
function whole(value: unknown, place: string, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${place}: ${String(value)} is not an integer from ${min} to ${max}`);
}

function finite(value: unknown, place: string): number {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw new RangeError(`${place}: ${String(value)} is not a finite number`);
}

function integer(storage: Storage, min: number, max: number): Codec<number> {
  return scalar(
    storage,
    (raw: number) => raw,
    (value, place) => whole(value, place, min, max),
  );
}

function id(none: bigint): Codec<bigint | null> {
  return scalar(
    'BigUint64',
    (raw: bigint) => (raw === none ? null : raw),
    (value, place) => {
      if (value === null || typeof value === 'bigint') return value ?? none;
      throw new TypeError(`${place}: an id is a bigint, or null`);
    },
  );
}

export const int8 = integer('Int8', -128, 127);
export const uint8 = integer('Uint8', 0, 255);
export const int32 = integer('Int32', -(2 ** 31), 2 ** 31 - 1);
export const uint32 = integer('Uint32', 0, 2 ** 32 - 1);
export const float64 = scalar('Float64', (raw: number) => raw, finite);
export const bool = scalar(
  'Int32',
  (raw: number) => raw !== 0,
  (value) => (value ? 1 : 0),
);
export const flag = scalar(
  'Uint8',
  (raw: number) => raw !== 0,
  (value) => (value ? 1 : 0),
);
export const uint64 = scalar(
  'BigUint64',
  (raw: bigint) => raw,
  (value) => value as bigint,
);
export const tick = scalar(
  'BigInt64',
  (raw: bigint) => Number(raw),
  (value, place) => BigInt(whole(value, place, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)),
);
export const count = tick;
/** Milliseconds here, and microseconds in the module. */
export const time = scalar(
  'BigInt64',
  (raw: bigint) => Number(raw) / 1_000,
  (value, place) => BigInt(Math.round(finite(value, place) * 1_000)),
);
export const playerId = id(0xffff_ffff_0000_0000n);
export const objectId = id(0xffff_ffff_ffff_ffffn);

const decoder = new TextDecoder();
const encoder = new TextEncoder();

export function textAt(heap: Heap, address: number): string {
  const rest = heap.bytes(address);
  return address === 0 ? '' : decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

export const text = scalar(
  'Uint32',
  (address: number, heap) => textAt(heap, address),
  (value, place, heap) => {
    if (typeof value !== 'string' || value.includes('\0'))
      throw new TypeError(`${place}: it must be text without a NUL`);
    return heap.put(encoder.encode(value));
  },
);

/** An argument that is a null pointer when it is left out. */
export function optional<T>(codec: Codec<T>): Codec<T> {
  return { ...codec, pass: (heap, value, place) => (value === undefined ? 0 : codec.pass(heap, value, place)) };
}

/** An enum. A number that this release has no name for, as from a later server, reads as the first name. */
export function named<Name extends string>(storage: Codec<number>, names: readonly [Name, ...Name[]]): Codec<Name> {
  const indexOf = (value: unknown, place: string): number => {
    if (names.includes(value as Name)) return names.indexOf(value as Name);
    throw new RangeError(`${place}: ${String(value)} is none of ${names.join(', ')}`);
  };
  return {
    ...storage,
    read: (heap, address) => names[storage.read(heap, address)] ?? names[0],
    write: (heap, address, value, place) => storage.write(heap, address, indexOf(value, place), place),
    pass: (_heap, value, place) => indexOf(value, place),
  };
}

/** Completes the codec of a type that a function takes by its address. */
function inMemory<T>(codec: Omit<Codec<T>, 'pass'>): Codec<T> {
  return {
    ...codec,
    pass(heap, value, place) {
      const address = codec.reserve(heap);
      codec.write(heap, address, value, place);
      return address;
    },
  };
}

function array<T extends Uint8Array | Int32Array>(size: number, viewAt: (heap: Heap, address: number) => T): Codec<T> {
  return inMemory({
    size,
    read: (heap, address) => viewAt(heap, address).slice() as T,
    write(heap, address, value, place) {
      const view = viewAt(heap, address);
      if (!(value instanceof view.constructor) || (value as T).length > view.length) {
        throw new TypeError(`${place}: it must be a ${view.constructor.name} of at most ${view.length}`);
      }
      view.set(value as T);
    },
    reserve: (heap) => heap.take(size),
  });
}

export const bytes = (length: number): Codec<Uint8Array> => array(length, (heap, at) => heap.bytes(at, length));
export const ints = (length: number): Codec<Int32Array> => array(4 * length, (heap, at) => heap.ints(at, length));

/** An answer that is a pointer to the value. */
export function behind<T>(target: Codec<T>): Codec<T> {
  return { ...uint32, read: (heap, address) => target.read(heap, uint32.read(heap, address)) };
}

/** A field that is left out is zero, or null for an id. `isSized` says that the struct begins with its size. */
export function struct<T>(size: number, isSized: boolean, fields: readonly [keyof T & string, number, Codec][]) {
  return inMemory<T>({
    size,
    read(heap, address) {
      const value: Record<string, unknown> = {};
      for (const [name, offset, codec] of fields) value[name] = codec.read(heap, address + offset);
      return value as T;
    },
    write(heap, address, value, place) {
      if (typeof value !== 'object' || value === null) throw new TypeError(`${place}: it must be an object`);
      for (const [name, offset, codec] of fields) {
        const member = (value as Record<string, unknown>)[name];
        const isId = codec === playerId || codec === objectId;
        if (member !== undefined || isId) codec.write(heap, address + offset, member ?? null, `${place}.${name}`);
      }
    },
    reserve(heap) {
      const address = heap.take(size);
      if (isSized) heap.view.setUint32(address, size, true);
      return address;
    },
  });
}
