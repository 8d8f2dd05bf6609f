// The installed package in a blank page, against real servers.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { rmSync, writeFileSync } from 'node:fs';
import { after, test, type TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import type { Abilities, ClientEvent, ConnectOptions } from 'foothold';
import type { Page } from 'puppeteer-core';

import { INSTALLED, launch, metric, pageFor, serverFor, siteFor, STOCK_SERVER, until, untilMetric } from './harness.js';
import { LossyLink } from './lossy_link.js';

declare global {
  var seen: { events: ClientEvent[]; messages: number[][] };
  /** As in flapping_server.cpp. */
  var flaps: Abilities;
  var frameLoop: () => void;
}

const FLAPPING_SERVER = 'build/tests/web/flapping_server';

const browser = await launch();
after(() => browser.close());

async function blankPage(context: TestContext): Promise<Page> {
  const page = await pageFor(context, browser, await siteFor(context, { folder: INSTALLED }));
  await until(page, () => 'foothold' in window);
  await page.evaluate(() => {
    globalThis.seen = { events: [], messages: [] };
    globalThis.flaps = {
      version: 'flaps',
      beforeMove(tick) {
        const left = tick.game[0] ?? 0;
        if (tick.ground()?.grounded) {
          tick.game[0] = 2;
        } else if (tick.pressed(0) && left > 0) {
          tick.launch({ x: pack.scale(tick.state()?.velocity.x ?? 0, 2, 3), y: tick.perSecond(9 * pack.METRE) ?? 0 });
          tick.emit(7, (tick.game[0] = left - 1));
        }
      },
    };
    globalThis.frameLoop = () => {
      requestAnimationFrame(frameLoop);
      if (!('client' in window)) return;
      client.update();
      seen.events.push(...client.events);
      seen.messages.push(...client.messages.map((message) => [...message]));
    };
    frameLoop();
  });
  return page;
}

/** Replaces the page's client, and waits until the new one is in, or out. Returns its status, or its reason. */
async function connect(page: Page, address: string, options: ConnectOptions = {}): Promise<string> {
  await page.evaluate((to, given) => void (globalThis.client = foothold.connect(to, given)), address, options);
  await until(page, () => client.status !== 'connecting');
  return page.evaluate(() => (client.status === 'disconnected' ? client.info.reason : client.status));
}

async function linkFor(context: TestContext, server: string, roundTripMs: number, loss: number): Promise<LossyLink> {
  const link = await LossyLink.open(server, roundTripMs, loss);
  context.after(() => link.close());
  return link;
}

void test("abilities in TypeScript match the server's C++, and messages go both ways, at 150 ms and 5% loss", async (context) => {
  const link = await linkFor(context, (await serverFor(context, FLAPPING_SERVER)).web, 150, 0.05);
  const page = await blankPage(context);
  await page.evaluate((address) => {
    globalThis.client = foothold.connect(address, {
      abilities: flaps,
    });
    let beat = 0;
    setInterval(() => client.setInput({ x: ++beat % 14 < 7 ? 73 : -73, jump: beat % 6 < 3, buttons: beat % 2 }), 100);
  }, link.address);
  await until(page, () => seen.events.filter(({ event }) => event?.code === 7).length >= 10);

  assert.ok(await page.evaluate(() => client.send(new Uint8Array(1_024).fill(9)) && client.send(Uint8Array.of(1, 2))));
  await until(page, () => seen.messages.length === 2);
  assert.deepEqual(await page.evaluate(() => seen.messages), [Array(1_024).fill(9), [1, 2]]);
  const stats = await page.evaluate(() => client.stats());
  assert.deepEqual([stats.desyncs, stats.malformedMessages], [0, 0]);
  assert.ok(link.lost > 0 && link.longestFromServer <= 1_200);
});

void test("abilities that differ from the server's show as desyncs", async (context) => {
  const page = await blankPage(context);
  const { web } = await serverFor(context, FLAPPING_SERVER);
  assert.equal(await connect(page, web, { abilities: { version: 'flaps' } }), 'playing');
  await until(page, () => client.stats().desyncs > 0);
});

void test('each refusal says why', async (context) => {
  const page = await blankPage(context);
  const flapping = await serverFor(context, FLAPPING_SERVER);
  assert.equal(await connect(page, flapping.web), 'wrong_game');
  await page.evaluate((address) => {
    globalThis.client = foothold.connect(address, { abilities: { version: 'flaps' }, joinData: Uint8Array.of(120) });
  }, flapping.web);
  await until(page, () => client.status === 'disconnected');
  assert.equal(await page.evaluate(() => client.explanation), '<b>x</b> is not the password');

  const link = await linkFor(context, flapping.web, 0, 1);
  assert.equal(await connect(page, link.address), 'unreachable');
});

void test('tokens, spectators, metrics and a drain are as for a native client', async (context) => {
  const keys = `${INSTALLED}/keys`;
  const tool = (...flags: string[]) =>
    execFileSync('build/bin/foothold', ['token', ...flags], { encoding: 'utf8' }).trim();
  rmSync(keys, { force: true });
  tool('keygen', '-o', keys);
  const tokenOf = (player: number) => tool('issue', '--key-file', keys, '--player', String(player), '--expires', '600');
  const server = await serverFor(context, STOCK_SERVER, '--key-file', keys, '--drain-seconds', '600');
  const [player, watcher] = [await blankPage(context), await blankPage(context)];

  const token = tokenOf(42);
  assert.equal(await connect(player, server.web), 'token_required');
  assert.equal(await connect(player, server.web, { token }), 'playing');
  assert.equal(await connect(watcher, server.web, { token }), 'token_used');
  assert.equal(await connect(watcher, server.web, { token: tokenOf(43), spectate: true }), 'watching');
  await until(watcher, () => client.info.followed === 42n && client.self() === null);
  await untilMetric(server, 'foothold_transport_connections{transport="web"}', 2);

  server.process.kill('SIGTERM');
  await until(player, () => client.info.draining);
  server.process.kill('SIGINT');
  await until(player, () => client.status === 'disconnected');
  assert.equal(await player.evaluate(() => client.info.reason), 'shut_down');
});

void test('after a lost network the same character goes on, and a long loss says why', async (context) => {
  const server = await serverFor(context, STOCK_SERVER);
  const link = await linkFor(context, server.web, 40, 0);
  const page = await blankPage(context);
  assert.equal(await connect(page, link.address, { timeout: 10_000 }), 'playing');

  link.forgetPorts();
  await until(page, () => client.status === 'reconnecting');
  await until(page, () => client.status === 'playing');
  assert.equal(await page.evaluate(() => client.info.id === 1n), true);
  await untilMetric(server, 'foothold_resumes_total', 1);

  link.isCut = true;
  await until(page, () => client.status === 'disconnected');
  assert.equal(await page.evaluate(() => client.info.reason), 'timed_out');
});

void test('a hidden tab keeps its seat, lets go of its keys, and misses no message', async (context) => {
  const server = await serverFor(context, FLAPPING_SERVER);
  const page = await blankPage(context);
  await page.evaluate(
    (address) => void (globalThis.client = foothold.connect(address, { abilities: flaps })),
    server.web,
  );
  await until(page, () => client.status === 'playing');
  await page.evaluate(() => client.setInput({ buttons: 2 }));
  await (await page.browserContext().newPage()).bringToFront();
  await until(page, () => document.hidden);
  await page.evaluate(() => client.send(Uint8Array.of(5)));
  await sleep(18_000); // Longer than either end bears silence.
  assert.deepEqual(await page.evaluate(() => [client.status, client.self()?.state.heldButtons]), ['playing', 0]);
  assert.equal(await metric(server, 'foothold_drops_total'), 0);
  assert.equal(await metric(server, 'foothold_resumes_total'), 0);

  await page.bringToFront();
  await until(page, () => seen.messages.length > 0 && client.self()?.state.heldButtons === 2);
  assert.deepEqual(await page.evaluate(() => [seen.messages, client.stats().desyncs]), [[[5]], 0]);
});

void test('a frozen page resumes on waking, or says that it is too late', async (context) => {
  const patient = await serverFor(context, STOCK_SERVER, '--resume-seconds', '600');
  const strict = await serverFor(context, STOCK_SERVER, '--resume-seconds', '0');
  const page = await blankPage(context);
  assert.equal(await connect(page, strict.web), 'playing');
  const late = await page.evaluateHandle(() => client);
  assert.equal(await connect(page, patient.web), 'playing');
  await page.evaluate(() => {
    for (const end = performance.now() + 18_000; performance.now() < end;);
  });
  await untilMetric(patient, 'foothold_resumes_total', 1);
  await until(page, () => client.status === 'playing' && client.info.id === 1n);
  await page.waitForFunction((other) => other.info.reason === 'resume_failed', {}, late);
});

void test('a large level comes over a lossy link', async (context) => {
  const boxAt = (
    index: number,
    x = (index % 300) * 3 + Math.random(),
    y = -3 * Math.floor(index / 300) - 2 - Math.random(),
  ) => [x, y, x + 1, y + 1];
  const shapes = Array.from({ length: 60_000 }, (_, index) => ({ kind: 'solid', box: boxAt(index) }));
  writeFileSync(`${INSTALLED}/large.json`, JSON.stringify({ spawns: [[0, 2]], shapes }));
  const server = await serverFor(context, STOCK_SERVER, '--level', `${INSTALLED}/large.json`);
  const link = await linkFor(context, server.web, 40, 0.01);
  const page = await blankPage(context);
  assert.equal(await connect(page, link.address), 'playing');
  assert.equal(await page.evaluate(() => client.world?.info.shapes), shapes.length);
  context.diagnostic(`${await page.evaluate(() => client.stats().bytesReceived)} bytes`);
});

void test('junk on the port does not disturb a player', async (context) => {
  const server = await serverFor(context, STOCK_SERVER);
  const page = await blankPage(context);
  assert.equal(await connect(page, server.web), 'playing');
  const socket = createSocket('udp4', () => assert.fail('junk was answered'));
  context.after(() => socket.close());
  for (let count = 0; count < 20_000; count++) {
    const junk = randomBytes(count % 2_000);
    junk[0] = [0, 22, 23, 200][count % 4] ?? 0;
    socket.send(junk, Number(server.web.split(':')[1]), '127.0.0.1');
    if (count % 100 === 0) await sleep(10);
  }
  const { snapshots } = await page.evaluate(() => client.stats());
  await until(page, (before) => client.stats().snapshots > before + 30, snapshots);
  assert.deepEqual(await page.evaluate(() => [client.status, client.stats().desyncs]), ['playing', 0]);
  assert.ok((await metric(server, 'foothold_transport_received_bytes_total{transport="web"}')) > 1e6);
  assert.equal(await metric(server, 'foothold_resumes_total'), 0);
});
