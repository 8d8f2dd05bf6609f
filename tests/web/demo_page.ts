// The demo, and its page's menu.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { TestContext } from 'node:test';

import type { Page } from 'puppeteer-core';

import { start } from '../../examples/web/host/programs.js';
import { until } from './harness.js';

export const SITE = 'build-web/site';

/** Starts what `./run demo web` does, and returns the address that it prints. */
export async function demoFor(test: TestContext, ...flags: string[]): Promise<string> {
  const demo = start([process.execPath, 'build-web/node/demo.mjs', ...flags]);
  test.after(() => demo.kill());
  assert.ok(demo.stdout);
  const [site] = (await once(createInterface(demo.stdout), 'line')) as [string];
  return site;
}

export async function pick(page: Page, name: string, game: string): Promise<void> {
  await page.locator('#name').fill(name);
  await page.click(`#games [value=${game}]`);
}

export async function enter(page: Page, name: string, game: string): Promise<void> {
  await pick(page, name, game);
  await until(page, () => (client as unknown) && client.self()?.ground.grounded);
  await page.waitForSelector('#lamp:not(.poor)');
}

export async function textOf(page: Page, selector: string): Promise<string> {
  return (await page.$eval(selector, (found) => found.textContent)) ?? '';
}
