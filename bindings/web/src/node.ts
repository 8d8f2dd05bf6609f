// The package under Node, for a game's tests: `fetch` reads no files there.
import { webcrypto } from 'node:crypto';
import { readFile } from 'node:fs/promises';

import { type Foothold, load as loadInPage } from './index.js';

export * from './index.js';

// Debian 12's Node lacks this global.
globalThis.crypto ??= webcrypto as Crypto;

export async function load(
  source: URL | string | BufferSource = new URL('./foothold.wasm', import.meta.url),
): Promise<Foothold> {
  return loadInPage(source instanceof URL && source.protocol === 'file:' ? await readFile(source) : source);
}
