// ./run bench web: what a browser's client costs the server, beside a native one.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { type GameServer, startBots, startServer } from '../../examples/web/host/programs.js';
import { serveSite } from '../../examples/web/host/site.js';
import { INSTALLED, launch, metric, STOCK_SERVER, until, untilMetric } from './harness.js';

const CLIENTS = 16;
const SECONDS = 20;

async function reading(server: GameServer, transport: string): Promise<number[]> {
  const proc = `/proc/${server.process.pid}`;
  const nanoseconds = readdirSync(`${proc}/task`).map((task) =>
    parseInt(readFileSync(`${proc}/task/${task}/schedstat`, 'utf8')),
  );
  return [
    nanoseconds.reduce((sum, each) => sum + each) / 1_000,
    await metric(server, `foothold_transport_sent_bytes_total{transport="${transport}"}`),
    await metric(server, `foothold_transport_received_bytes_total{transport="${transport}"}`),
  ];
}

/** The server's CPU microseconds, and the bytes that it sends and receives, in a second. */
async function rates(server: GameServer, transport: string): Promise<number[]> {
  await sleep(3_000);
  const before = await reading(server, transport);
  await sleep(SECONDS * 1_000);
  return (await reading(server, transport)).map((value, index) => (value - (before[index] ?? 0)) / SECONDS);
}

/** `join` starts the clients, and returns what ends them. */
async function report(transport: string, join: (server: GameServer) => Promise<() => unknown>): Promise<void> {
  const server = await startServer([STOCK_SERVER, '--admin', '127.0.0.1:0']);
  const idle = await rates(server, transport);
  const end = await join(server);
  await untilMetric(server, `foothold_transport_connections{transport="${transport}"}`, CLIENTS);
  const [cpu, down, up] = (await rates(server, transport)).map((rate, index) =>
    Math.round((rate - (idle[index] ?? 0)) / CLIENTS),
  );
  console.log(`${transport}: each client takes ${cpu} µs of CPU, ${down} bytes down and ${up} up, a second`);
  await end();
  server.process.kill('SIGINT');
}

await report('udp', (server) => {
  const bots = startBots(server, CLIENTS);
  return Promise.resolve(() => bots.kill());
});

await report('web', async (server) => {
  const [browser, site] = [await launch(), await serveSite({ folder: INSTALLED })];
  const page = await browser.newPage();
  await page.goto(site.url);
  await until(page, () => 'foothold' in window);
  await page.evaluate(
    (address, count) => {
      const clients = Array.from({ length: count }, () => foothold.connect(address));
      setInterval(() => {
        for (const each of clients) {
          if (Math.random() < 0.06)
            each.setInput({ x: 100 * Math.round(Math.random() * 2 - 1), jump: Math.random() < 0.4 });
          each.update();
        }
      }, 1_000 / 60);
    },
    server.web,
    CLIENTS,
  );
  return async () => {
    await browser.close();
    site.server.close();
  };
});
