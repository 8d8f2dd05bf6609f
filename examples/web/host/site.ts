// Serves a folder of pages. Any static host would do, but for the button that calls a bot.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
};

export interface SiteOptions {
  folder: string;
  host?: string;
  port?: number;
  /** What servers.json says. */
  servers?: Record<string, string>;
  /** False if no bot is free. */
  callBot?: (room: string) => boolean;
}

async function answer(request: IncomingMessage, options: SiteOptions): Promise<[number, string, string | Buffer]> {
  const { pathname, searchParams } = new URL(request.url ?? '/', 'http://site');
  if (request.method === 'POST' && pathname === '/bot') {
    const room = searchParams.get('room') ?? '';
    const isCalled = /^\w{1,64}$/.test(room) && options.callBot?.(room);
    return [isCalled ? 200 : 503, '', ''];
  }
  if (pathname === '/servers.json') return [200, '.json', JSON.stringify(options.servers ?? {})];
  // The URL has resolved every "..", and nothing is decoded, so the path stays in the folder.
  const file = join(options.folder, pathname === '/' ? 'index.html' : pathname);
  return [200, extname(file), await readFile(file)];
}

export async function serveSite(options: SiteOptions): Promise<{ url: string; server: Server }> {
  const { host = '127.0.0.1', port = 0 } = options;
  const server = createServer((request, response) => {
    answer(request, options).then(
      ([status, type, body]) => response.writeHead(status, { 'Content-Type': TYPES[type] ?? 'text/plain' }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(port, host), 'listening');
  return { url: `http://${host}:${(server.address() as AddressInfo).port}/`, server };
}
