// A browser with its own settings, on a machine that has an address. run.sh makes up that network.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { startBots, startServer } from '../../examples/web/host/programs.js';
import { demoFor, enter, pick, SITE, textOf } from './demo_page.js';
import { BROWSER, launch, pageFor, siteFor, STOCK_SERVER, until, untilMetric } from './harness.js';

const host = process.env.FOOTHOLD_OWN_ADDRESS ?? '';
const skip = host === '' && 'this system makes no network namespace';

const browser = await launch({ isStock: true });
after(() => browser.close());

void test('the demo plays at the address that it prints, or says why not', { skip }, async (context) => {
  const page = await pageFor(context, browser, await demoFor(context));
  if (BROWSER.includes('firefox')) {
    await pick(page, 'Ada', 'playground');
    await page.waitForSelector('#message.trouble');
    assert.match(await textOf(page, '#message'), /--host/);
  } else {
    await enter(page, 'Ada', 'playground');
    await until(page, () => client.others().length === 6);
  }
});

void test('with --host, a friend follows the link into the same puzzle', { skip }, async (context) => {
  const first = await pageFor(context, browser, await demoFor(context, '--host', host, '--bots', '0'));
  await enter(first, 'Ada', 'coop');
  await first.locator('#invite:enabled').click();
  const link = await first.$eval('input#link', ({ value }) => value);
  assert.equal(new URL(link).hostname, host);

  const friend = await pageFor(context, browser, link);
  await enter(friend, 'Grace', 'coop');
  await until(first, () => client.others().some(({ id }) => client.nameOf(id) === 'Grace'));

  const third = await pageFor(context, browser, link);
  await pick(third, 'Late', 'coop');
  await third.waitForSelector('#message.trouble');
  assert.match(await textOf(third, '#message'), /full/);
});

void test('one address has one limit for both ports', { skip }, async (context) => {
  const flags = ['--open', '--max-per-address', '2', '--admin', '127.0.0.1:0'];
  const server = await startServer([STOCK_SERVER, ...flags], host, host);
  context.after(() => server.process.kill('SIGINT'));
  const bot = startBots(server, 1);
  context.after(() => bot.kill());
  await untilMetric(server, 'foothold_players', 1);

  const site = await siteFor(context, { folder: SITE, servers: { playground: server.web } });
  await enter(await pageFor(context, browser, site), 'Second', 'playground');
  const third = await pageFor(context, browser, site);
  await pick(third, 'Third', 'playground');
  await third.waitForSelector('#message.trouble');
  assert.match(await textOf(third, '#message'), /too many connections/);
});
