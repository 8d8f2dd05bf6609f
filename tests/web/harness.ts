// Browsers and servers for the tests, which run.sh starts from the repository's root.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import type { TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import type * as Package from 'foothold';
import puppeteer, { type Browser, type Page, type Viewport } from 'puppeteer-core';

import { type GameServer, startServer } from '../../examples/web/host/programs.js';
import { serveSite, type SiteOptions } from '../../examples/web/host/site.js';

declare global {
  /** In a page: its client, and in the blank one also the loaded package. */
  var client: Package.Client;
  var foothold: Package.Foothold;
  var pack: typeof Package;
}

export const BROWSER = process.env.FOOTHOLD_BROWSER ?? 'chromium';
export const STOCK_SERVER = 'build/bin/foothold-server';
/** Where run.sh has installed the packed package, beside blank.html. */
export const INSTALLED = 'build-web/installed';
/** For what should take a moment. It is long so that a busy machine fails no test. */
export const PATIENCE_MS = 90_000;

/** Unless `isStock`, its WebRTC is set to work on a machine that has only loopback. */
export function launch({ isStock = false } = {}): Promise<Browser> {
  const executablePath = execFileSync('sh', ['-c', 'command -v "$0"', BROWSER], { encoding: 'utf8' }).trim();
  const common = { executablePath, timeout: PATIENCE_MS };
  if (BROWSER.includes('firefox')) {
    const extraPrefsFirefox = {
      'media.peerconnection.ice.loopback': true,
      'media.peerconnection.ice.obfuscate_host_addresses': false,
      'network.manage-offline-status': false,
    };
    return puppeteer.launch({ ...common, browser: 'firefox', extraPrefsFirefox: isStock ? {} : extraPrefsFirefox });
  }
  return puppeteer.launch({
    ...common,
    // A hidden tab must be throttled as a player's is.
    ignoreDefaultArgs: ['--disable-background-timer-throttling', '--disable-renderer-backgrounding'],
    args: [
      '--disable-gpu',
      ...(isStock ? [] : ['--allow-loopback-in-peer-connection', '--disable-features=WebRtcHideLocalIpsWithMdns']),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });
}

export async function serverFor(test: TestContext, ...command: string[]): Promise<GameServer> {
  const server = await startServer([...command, '--admin', '127.0.0.1:0']);
  test.after(() => server.process.kill('SIGINT'));
  return server;
}

export async function siteFor(test: TestContext, options: SiteOptions): Promise<string> {
  const { url, server } = await serveSite(options);
  test.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return url;
}

/** In a window of its own, so that it is not hidden. An error in the page fails the test. */
export async function pageFor(test: TestContext, browser: Browser, url: string, viewport?: Viewport): Promise<Page> {
  const context = await browser.createBrowserContext();
  test.after(() => context.close());
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => {
    // Firefox reports a connection that was never answered in this way.
    if (!String(error).includes('ICE failed')) throw error;
  });
  await page.setViewport(viewport ?? { width: 640, height: 400 });
  await page.goto(url);
  return page;
}

/** By a timer, since a hidden page has no frames. */
export async function until<Values extends unknown[]>(
  page: Page,
  holds: (...values: Values) => unknown,
  ...values: Values
) {
  await page.waitForFunction(holds as () => unknown, { polling: 50 }, ...(values as unknown[]));
}

export async function metric({ admin }: GameServer, name: string): Promise<number> {
  const lines = (await (await fetch(`http://${admin}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.split(' ')[1]);
}

/** The server publishes its metrics only now and then. */
export async function untilMetric(server: GameServer, name: string, value: number): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while ((await metric(server, name)) !== value) {
    if (Date.now() > deadline) throw new Error(`${name} is not ${value}`);
    await sleep(100);
  }
}

export async function screenshot(page: Page, name: string): Promise<void> {
  mkdirSync('build-web/screenshots', { recursive: true });
  await page.screenshot({ path: `build-web/screenshots/${BROWSER}-${name}.png` });
}
