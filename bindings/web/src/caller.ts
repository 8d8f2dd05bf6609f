import { type Codec, text, textAt } from './codecs.js';
import { type Allocator, Heap } from './heap.js';

/** An exported function's name, and each of its parameters. */
export type Signature = readonly [string, readonly (readonly [string, 'in' | 'out' | 'both', Codec])[]];

/** An argument, a level or a handle that cannot be used. The message names the place and the cause. */
export class FootholdError extends Error {
  override readonly name = 'FootholdError';
}

type Exported = (...parameters: (number | bigint)[]) => number;

const OK = 0;

/** Calls the module's functions, by the rules of the C API. */
export class Caller {
  readonly heap: Heap;
  private thrown: { error: unknown } | null = null;

  constructor(private readonly exports: WebAssembly.Exports) {
    this.heap = new Heap(exports as unknown as Allocator);
  }

  /** Gives the one answer, or an object of several, or null for "none". With no answers, it says whether it was done. */
  call([name, parameters]: Signature, given: readonly unknown[]): unknown {
    return this.heap.scoped(() => {
      let next = 0;
      const values = parameters.map(([, way]) => (way === 'out' ? undefined : given[next++]));
      const passed = parameters.map(([place, way, codec], index) =>
        way === 'out' ? codec.reserve(this.heap) : codec.pass(this.heap, values[index], place),
      );
      const isDone = this.check(this.direct(name, ...passed));

      const answers: [string, unknown][] = [];
      for (const [index, [place, way, codec]] of parameters.entries()) {
        if (way === 'in') continue;
        const answer = isDone ? codec.read(this.heap, Number(passed[index])) : null;
        if (way === 'out') answers.push([place, answer]);
        else Object.assign(values[index] as object, answer);
      }
      if (answers.length === 0) return isDone;
      if (!isDone) return null;
      return answers.length === 1 ? answers[0]?.[1] : Object.fromEntries(answers);
    });
  }

  /** The answers of a function whose last argument is an index, until it has no more. */
  list(signature: Signature, given: readonly unknown[]): unknown[] {
    const all: unknown[] = [];
    for (let each; (each = this.call(signature, [...given, all.length])) !== null;) all.push(each);
    return all;
  }

  callForText([name, parameters]: Signature, given: readonly unknown[]): string {
    const passed = parameters.map(([place, , codec], index) => codec.pass(this.heap, given[index], place));
    return textAt(this.heap, this.direct(name, ...passed));
  }

  direct(name: string, ...parameters: (number | bigint)[]): number {
    return (this.exports[name] as Exported)(...parameters);
  }

  /** Runs a game's function for the module. What it throws comes out of the call that led to it, and never unwinds C++. */
  callBack(body: () => void): number {
    try {
      body();
      return OK;
    } catch (error) {
      this.thrown ??= { error };
      return this.heap.scoped(() => this.direct('foothold_fail', text.pass(this.heap, 'it threw', 'message')));
    }
  }

  private check(result: number): boolean {
    const { thrown } = this;
    this.thrown = null;
    if (thrown) throw thrown.error;
    if (result >= OK) return result === OK;
    // The message begins with the C function's name, which means nothing to a page.
    throw new FootholdError(textAt(this.heap, this.direct('foothold_last_error')).replace(/^\w+: /, ''));
  }
}

/** For an answer that the C API always gives. */
export function present<T>(answer: T | null, what: string): T {
  if (answer === null) throw new FootholdError(`there is no such ${what}`);
  return answer;
}
