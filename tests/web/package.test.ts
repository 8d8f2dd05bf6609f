// The packed package, installed in an empty folder, with no browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';

import type * as Package from 'foothold';

import { INSTALLED } from './harness.js';

writeFileSync(`${INSTALLED}/by_name.mjs`, "export * from 'foothold';");
const { load, METRE, scale, FootholdError } = (await import(resolve(INSTALLED, 'by_name.mjs'))) as typeof Package;
const foothold = await load();

const CRATE_ROOM = {
  level: JSON.stringify({
    spawns: [[0, 0]],
    shapes: [{ kind: 'solid', box: [-20, -1, 20, 0] }],
    objects: [{ kind: 'crate', box: [2, 0, 3, 1] }],
  }),
  config: { contact: { enabled: true } },
  background: false,
};

/** Plays on a virtual clock. Each call goes on for so many seconds, and returns the events. */
function clockFor(client: Package.Client): (seconds: number) => Package.ClientEvent[] {
  let now = 0;
  return (seconds) =>
    Array.from({ length: seconds * 100 }, () => {
      client.update((now += 10));
      return client.events;
    }).flat();
}

void test('the whole package is at most 400 kB, packed', (context) => {
  const packed = readdirSync('build-web').find((name) => name.endsWith('.tgz')) ?? '';
  const { size } = statSync(`build-web/${packed}`);
  context.diagnostic(`${packed}: ${size} bytes`);
  assert.ok(size <= 400_000, `${size} bytes`);
});

void test("its types hold in a game's own strict project", () => {
  writeFileSync(
    `${INSTALLED}/game.mts`,
    `import { load, type Mode } from 'foothold';
    const client = (await load()).playOffline({ abilities: { beforeMove: (tick) => void tick.jump() } });
    export const mode: Mode | undefined = client.self()?.state.mode;
    // @ts-expect-error
    client.setInput({ jump: 'yes' });`,
  );
  const options = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022', types: [] };
  writeFileSync(`${INSTALLED}/tsconfig.json`, JSON.stringify({ compilerOptions: options, files: ['game.mts'] }));
  assert.equal(execFileSync('node_modules/.bin/tsc', ['--project', INSTALLED], { encoding: 'utf8' }), '');
});

void test('a bundler for browsers finds nothing of Node in it', () => {
  const flags = ['--bundle', '--format=esm', '--platform=browser', '--log-level=error'];
  const bundle = execFileSync('node_modules/.bin/esbuild', [`${INSTALLED}/by_name.mjs`, ...flags], {
    encoding: 'utf8',
  });
  assert.match(bundle, /RTCPeerConnection/);
  assert.doesNotMatch(bundle, /node:/);
});

void test('offline, a player jumps in the playground', () => {
  const client = foothold.playOffline({ name: 'Zoë', background: false });
  const play = clockFor(client);
  assert.ok(play(1).some(({ kind, event }) => kind === 'new_level' && event === null));
  client.setInput({ jump: true });
  assert.deepEqual(
    play(2)
      .map(({ event }) => event?.type)
      .filter((type) => type !== 'left_ground'),
    ['jumped', 'landed'],
  );
  assert.equal(client.nameOf(client.info.id), 'Zoë');
  assert.deepEqual(client.world?.shape(0).points, [
    { x: -31, y: -4 },
    { x: -30, y: 17 },
  ]);
  client.destroy();
  assert.throws(() => client.update(), FootholdError);
});

void test("with contact, it shoves a crate, and the room's own code runs, over a bad link", () => {
  const roomTick = (room: Package.RoomTick) => {
    if (room.data[0] !== 0 || (room.crates()[0]?.position.x ?? 0) < 5 * METRE) return;
    room.data[0] = 1;
    room.emit(9, 42, { x: 0, y: 0 });
  };
  const client = foothold.playOffline({ ...CRATE_ROOM, abilities: { roomTick }, link: 'mobile' });
  client.setInput({ x: 100 });
  const confirmed = clockFor(client)(6).filter(({ kind, event }) => kind === 'confirmed' && event.type === 'game');
  assert.deepEqual(
    confirmed.map(({ player, event }) => [player, event?.code, event?.value]),
    [[null, 9, 42]],
  );
  assert.ok((client.objects()[0]?.position.x ?? 0) > 5);
  assert.equal(client.roomData()?.[0], 1);
  assert.ok(client.stats().roundTrip > 140);
  assert.equal(client.stats().desyncs, 0);
  client.destroy();
});

void test('two play on one client, and each sees the other', () => {
  const first = foothold.playOffline({ background: false });
  const second = first.addLocalPlayer('second');
  clockFor(first)(2);
  assert.deepEqual(
    second.others().map(({ id }) => id),
    [first.info.id],
  );
  assert.equal(first.nameOf(second.info.id), 'second');
  for (const each of [first, second]) each.destroy();
});

void test('a controller alone gives the same bits as the native one', () => {
  writeFileSync(
    `${INSTALLED}/scenario.json`,
    JSON.stringify({ ticks: 90, players: [{ inputs: [{ x: 1, jump: true }] }] }),
  );
  const native = execFileSync('build/bin/foothold', ['sim', `${INSTALLED}/scenario.json`], { encoding: 'utf8' });
  const controller = foothold.createController(foothold.parseWorld());
  const state = controller.spawn(0, 0);
  assert.ok(state);
  for (let tick = 0; tick < 90; tick++) controller.step(state, { x: 100, jump: true }, tick);
  assert.match(native, new RegExp(foothold.hashOf(state).toString(16)));
});

void test('bad input names its place and cause, and the module goes on working', () => {
  assert.throws(() => foothold.playOffline({ level: '{"shapes": [{"kind": "soild"}]}' }), /shapes\[0\].*solid/);
  assert.throws(() => foothold.playOffline({ level: '' }), { message: /^level: / });
  assert.throws(() => foothold.playOffline({ config: { jump: { height: -1 } } }), /jump\.height/);
  assert.throws(() => foothold.playOffline({ name: 'a\nb' }), /name/);
  assert.throws(() => foothold.playOffline({ link: { loss: 5 } }), /link\.loss/);
  assert.throws(() => foothold.connect('host:1\r\na=evil'), /HOST:PORT/);

  const world = foothold.parseWorld();
  const drifting = foothold.createController(world, { beforeMove: (tick) => void tick.launch({ x: 0.5, y: 0 }) });
  const state = drifting.spawn(0, 0);
  assert.ok(state);
  assert.throws(() => drifting.step(state, {}, 0), /velocity\.x: 0\.5 is not an integer/);
  assert.equal(foothold.createController(world).step(state, {}, 0)?.grounded, true);
});

void test('scale rounds halves away from zero, past what a double holds', () => {
  assert.deepEqual(
    [scale(5, 1, 2), scale(-5, 1, 2), scale(2 ** 31 - 1, 2 ** 31 - 1, 2 ** 31 - 1)],
    [3, -3, 2 ** 31 - 1],
  );
});
