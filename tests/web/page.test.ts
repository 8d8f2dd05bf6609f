// The demo page, played by its own buttons and keys.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import type { Page } from 'puppeteer-core';

import { startBots } from '../../examples/web/host/programs.js';
import { demoFor, enter, SITE, textOf } from './demo_page.js';
import {
  BROWSER,
  launch,
  pageFor,
  screenshot,
  serverFor,
  siteFor,
  STOCK_SERVER,
  until,
  untilMetric,
} from './harness.js';
import { LossyLink } from './lossy_link.js';

const LAPTOP = { width: 1_280, height: 720 };
const PHONE = { width: 390, height: 800, hasTouch: true, isMobile: true };

const browser = await launch();
after(() => browser.close());

/** Waits until the page shows the player of that name standing at that height. */
function untilStanding(page: Page, name: string, height: number): Promise<void> {
  return until(
    page,
    (wanted, y) =>
      [client.self(), ...client.others()].some(
        (player) =>
          player &&
          client.nameOf(player.id) === wanted &&
          player.ground.grounded &&
          Math.abs(player.position.y - y) < 0.01,
      ),
    name,
    height,
  );
}

void test('two pages among native bots: one jumps through a platform and drops back, at 150 ms and 5% loss', async (context) => {
  const server = await serverFor(context, STOCK_SERVER, '--level', 'tests/web/platform.json');
  const link = await LossyLink.open(server.web, 150, 0.05);
  context.after(() => link.close());
  const bots = startBots(server, 3, '--room', 'a&b');
  context.after(() => bots.kill());
  const site = await siteFor(context, { folder: SITE, servers: { playground: link.address } });

  const jumper = await pageFor(context, browser, `${site}?game=playground&room=a%26b`);
  const markup = '<img src=x>&amp;';
  await enter(jumper, markup, 'playground');
  await jumper.locator('#invite:enabled').click();
  const friend = await pageFor(context, browser, await jumper.$eval('input#link', ({ value }) => value));
  await enter(friend, 'Friend', 'playground');
  await untilStanding(jumper, 'Friend', 0);
  await untilStanding(friend, markup, 0);
  await until(friend, () => client.others().length === 4);

  // A press whose inputs come too late is undone, so it tries until the friend has seen it.
  const jumpUntil = async (isSeen: Promise<void>) => {
    const seen = isSeen.then(() => true);
    do await jumper.keyboard.press(' ', { delay: 400 });
    while (!(await Promise.race([seen, new Promise((resolve) => setTimeout(resolve, 2_000, false))])));
  };
  await jumpUntil(untilStanding(friend, markup, 1.2));
  await screenshot(friend, 'platform');
  await jumper.keyboard.down('ArrowDown');
  await jumpUntil(untilStanding(friend, markup, 0));

  for (const page of [jumper, friend]) {
    await until(page, () => client.stats().snapshots > 300);
    const stats = await page.evaluate(() => client.stats());
    context.diagnostic(JSON.stringify(stats));
    assert.deepEqual([stats.desyncs, stats.malformedMessages], [0, 0]);
    assert.ok(stats.roundTrip >= 150);
    assert.equal(await page.$('img'), null);
  }
  assert.ok(link.lost > 20, `${link.lost} datagrams were lost`);
  assert.match(await textOf(friend, '#state'), /^Online · \d+ ms · 5 players$/);

  await jumper.click('#leave');
  await untilMetric(server, 'foothold_transport_connections{transport="web"}', 1);
  server.process.kill('SIGINT');
  await friend.waitForSelector('#message.trouble');
});

/** In the page. Headless browsers have no gamepads, so this one stands in. It follows the bot, and holds the near plate. */
function solveByGamepad(): void {
  const [STEP_PLATE, NEAR_PLATE, DOOR, EXIT] = [10.75, 26.25, 31, 38.5];
  navigator.getGamepads = () => {
    const [self, bot, crate] = [client.self(), client.others()[0], client.objects()[0]];
    if (!self || !bot || !crate) return [];
    const { x, y } = self.position;
    let goal = bot.position.x > DOOR ? EXIT : NEAR_PLATE;
    if (crate.position.y > 3) goal = crate.position.x;
    if (x < 8 || bot.position.x < 8) goal = STEP_PLATE;
    const way = goal - x - (self.state.velocity.x / 2 ** 24) * 6;
    const isBlocked = Math.abs(way) > 2 && crate.position.y < 3 && Math.abs(bot.position.x - x) < 1;
    const jump = ((x > 6.5 && y < 2.9) || isBlocked) && self.tick % 60 < 25;
    return [
      { axes: [Math.abs(way) < 0.4 ? 0 : Math.sign(way), 0], buttons: [{ pressed: jump }] } as unknown as Gamepad,
    ];
  };
}

void test('the demo: the co-op sample solved with a bot on a bad link, by gamepad; and touch', async (context) => {
  const site = await demoFor(context);
  const laptop = await pageFor(context, browser, site, LAPTOP);
  await laptop.waitForNetworkIdle(); // For the backdrop.
  await screenshot(laptop, 'laptop-menu');
  await enter(laptop, 'Ada', 'coop');
  await laptop.locator('#call-bot').click();
  await until(laptop, () => (client.others()[0]?.position.x ?? 0) > 7);
  await laptop.click('#bad-link');
  await until(laptop, () => client.stats().roundTrip > 150);

  assert.match(await textOf(laptop, '#hint-text'), /friend's head/);
  await laptop.evaluate(solveByGamepad);
  await laptop.waitForSelector('#hint-text::-p-text(Push the crate)');
  await screenshot(laptop, 'laptop-coop');
  await laptop.waitForSelector('#hint-text::-p-text(Solved)');
  assert.equal(await laptop.evaluate(() => client.stats().desyncs), 0);
  await laptop.reload();
  await enter(laptop, 'Ada', 'playground');
  await until(laptop, () => client.others().length === 6);
  await screenshot(laptop, 'laptop-playground');
  await laptop.close();

  // Only Chromium can act as a phone.
  if (BROWSER.includes('firefox')) return;
  const phone = await pageFor(context, browser, site, PHONE);
  await phone.waitForNetworkIdle();
  await screenshot(phone, 'phone-menu');
  await enter(phone, 'Grace', 'playground');
  const touch = async (selector: string, across: number) => {
    const box = await (await phone.waitForSelector(selector, { visible: true }))?.boundingBox();
    assert.ok(box);
    return phone.touchscreen.touchStart(box.x + box.width * across, box.y + box.height / 2);
  };
  const thumb = await touch('#stick', 0.05);
  await until(phone, () => client.self()?.state.facing === -1);
  await thumb.end();
  await until(phone, () => client.self()?.state.mode === 'idle');
  await touch('#jump', 0.5);
  await until(phone, () => client.self()?.ground.grounded === false);
  await screenshot(phone, 'phone-playground');
  await phone.setViewport({ ...PHONE, width: PHONE.height, height: PHONE.width });
  await until(phone, () => document.querySelector('canvas')?.width === 800);
  await screenshot(phone, 'phone-sideways');
});

void test('with no server, the page says so, and offline the star can be reached', async (context) => {
  const page = await pageFor(context, browser, await siteFor(context, { folder: SITE }));
  await page.click('#games [value=playground]');
  await page.waitForSelector('#message.trouble');
  await enter(page, 'Solo', 'offline');
  assert.match(await textOf(page, '#hint-text'), /Reach the star/);
  await page.evaluate(() => {
    // It jumps off whatever it touches, and keeps going that way.
    let [way, jump, changedAt] = [-1, false, 0];
    navigator.getGamepads = () => {
      const self = client.self();
      if (!self) return [];
      const { position, state, ground, tick } = self;
      if (position.y > 8.9) way = Math.sign(-28.75 - position.x);
      else if (ground.grounded) way = -1;
      else way = Math.sign(state.velocity.x) || way;
      const wantsJump = ground.grounded || state.mode === 'wall_slide';
      if (tick > changedAt + 2 && (jump ? state.velocity.y <= 0 : wantsJump)) [jump, changedAt] = [!jump, tick];
      return [{ axes: [way, 0], buttons: [{ pressed: jump }] } as unknown as Gamepad];
    };
  });
  await page.waitForSelector('#hint-text::-p-text(You reached the star)');
  assert.ok(await page.evaluate(() => (client.self()?.position.y ?? 0) > 7));
  await screenshot(page, 'star');
});
