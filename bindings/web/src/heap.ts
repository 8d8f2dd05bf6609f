const SCRATCH_BYTES = 16_384;

export interface Allocator {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  free(address: number): void;
}

/** The module's memory, with a stack for the arguments of calls, so that a tick's calls allocate nothing there. */
export class Heap {
  private cached: DataView;
  private top: number;
  private readonly scratchEnd: number;
  private readonly overflow: number[] = [];

  constructor(private readonly allocator: Allocator) {
    this.top = allocator.malloc(SCRATCH_BYTES);
    this.scratchEnd = this.top + SCRATCH_BYTES;
    this.cached = new DataView(allocator.memory.buffer);
  }

  /** It lasts until the memory next grows, as does what `bytes` and `ints` give. */
  get view(): DataView {
    const { buffer } = this.allocator.memory;
    if (this.cached.buffer !== buffer) this.cached = new DataView(buffer);
    return this.cached;
  }

  bytes(address: number, length?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.allocator.memory.buffer, address, length);
  }

  ints(address: number, length: number): Int32Array {
    return new Int32Array(this.allocator.memory.buffer, address, length);
  }

  /** Runs `body`, and frees what it has taken. */
  scoped<T>(body: () => T): T {
    const { top } = this;
    const overflowed = this.overflow.length;
    try {
      return body();
    } finally {
      this.top = top;
      for (const address of this.overflow.splice(overflowed)) this.allocator.free(address);
    }
  }

  /** Zeroed bytes, until the innermost `scoped` ends. */
  take(length: number): number {
    let address = this.top;
    if (length <= this.scratchEnd - address) {
      this.top += (length + 7) & ~7;
    } else {
      address = this.allocator.malloc(length);
      if (address === 0) throw new RangeError(`out of memory, for ${length} bytes`);
      this.overflow.push(address);
    }
    this.bytes(address, length).fill(0);
    return address;
  }

  /** A copy with a zero after it, which lasts as what `take` gives. */
  put(bytes: Uint8Array): number {
    const address = this.take(bytes.length + 1);
    this.bytes(address).set(bytes);
    return address;
  }
}
