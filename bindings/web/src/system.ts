// The little of an operating system that the module's C library asks for.
import type { Heap } from './heap.js';

const NOT_SUPPORTED = 58;

type Imports = Record<string, (...parameters: never[]) => unknown>;

/** For each import of the module that is not the page's. A page has no files, so most only say that. */
export function systemImports(module: WebAssembly.Module, heap: () => Heap): Record<string, Imports> {
  const known: Imports = {
    clock_time_get(_clock: number, _precision: bigint, answer: number) {
      heap().view.setBigUint64(answer, BigInt(Date.now()) * 1_000_000n, true);
      return 0;
    },
    environ_sizes_get(count: number, bytes: number) {
      for (const answer of [count, bytes]) heap().view.setUint32(answer, 0, true);
      return 0;
    },
    environ_get: () => 0,
    emscripten_notify_memory_growth: () => undefined,
  };
  const imports: Record<string, Imports> = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const missing = () => {
      if (name.startsWith('fd_')) return NOT_SUPPORTED;
      throw new Error(`Foothold's module has called ${name}, which a page does not have`);
    };
    if (from !== 'page') (imports[from] ??= {})[name] = known[name] ?? missing;
  }
  return imports;
}
