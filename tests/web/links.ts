// ./run bench web: how a browser's client fares when real datagrams are delayed and lost.
import { startBots, startServer } from '../../examples/web/host/programs.js';
import { serveSite } from '../../examples/web/host/site.js';
import { INSTALLED, launch, STOCK_SERVER, until, untilMetric } from './harness.js';
import { LossyLink } from './lossy_link.js';

/** Round trips in milliseconds, and the loss each way. */
const LINKS = [
  [100, 0],
  [150, 0.05],
  [300, 0.2],
] as const;
/** There are as many native bots. */
const CLIENTS = 8;
const SECONDS = 60;

/** In the page. */
async function wander(address: string, count: number, seconds: number) {
  const began = performance.now();
  const clients = Array.from({ length: count }, () => foothold.connect(address));
  const joinTimes = new Map<unknown, number>();
  let [shown, guessed] = [0, 0];
  const frames = setInterval(() => {
    for (const each of clients) {
      if (Math.random() < 0.06)
        each.setInput({ x: 100 * Math.round(Math.random() * 2 - 1), jump: Math.random() < 0.4 });
      each.update();
      if (each.status !== 'playing') continue;
      if (!joinTimes.has(each)) joinTimes.set(each, Math.round(performance.now() - began));
      // Only the bots, who joined first: their own link is perfect.
      const bots = each.others().filter(({ id }) => id <= count);
      shown += bots.length;
      guessed += bots.filter(({ exact }) => !exact).length;
    }
  }, 1_000 / 60);
  await new Promise((resolve) => setTimeout(resolve, seconds * 1_000));
  clearInterval(frames);
  const total = (name: 'ticks' | 'corrections' | 'desyncs') =>
    clients.reduce((sum, each) => sum + each.stats()[name], 0);
  return {
    joinMs: [...joinTimes.values()],
    ticks: total('ticks'),
    corrections: total('corrections'),
    desyncs: total('desyncs'),
    guessedPercent: Math.round((1_000 * guessed) / shown) / 10,
  };
}

const [browser, site] = [await launch(), await serveSite({ folder: INSTALLED })];
for (const [roundTrip, loss] of LINKS) {
  const server = await startServer([STOCK_SERVER, '--admin', '127.0.0.1:0']);
  const bots = startBots(server, CLIENTS);
  await untilMetric(server, 'foothold_players', CLIENTS);
  const link = await LossyLink.open(server.web, roundTrip, loss);
  const page = await browser.newPage();
  await page.goto(site.url);
  await until(page, () => 'foothold' in window);
  const report = await page.evaluate(wander, link.address, CLIENTS, SECONDS);
  console.log(`${roundTrip} ms, ${100 * loss}% loss: ${JSON.stringify(report)}`);
  await page.close();
  link.close();
  for (const program of [bots, server.process]) program.kill('SIGINT');
}
await browser.close();
site.server.close();
