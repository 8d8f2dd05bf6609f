// ./run demo web [--host ADDRESS] [--port N] [--bots N]: a server for each game, bots, and the page.
import { isIPv4 } from 'node:net';
import { parseArgs } from 'node:util';

import { start, startBots, startServer } from './programs.js';
import { serveSite } from './site.js';

const COOP = 'build/examples/coop/coop';
const MAX_CALLED_BOTS = 8;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: { host: { type: 'string' }, port: { type: 'string' }, bots: { type: 'string' } },
  });
  const { host = '127.0.0.1', port = '0', bots = '6' } = values;
  if (!isIPv4(host) || host === '0.0.0.0') throw new Error("--host: give this machine's IPv4 address on its network");
  if (!/^\d{1,2}$/.test(bots)) throw new Error('--bots: it must be 0 to 99');

  const playground = await startServer(['build/bin/foothold-server', '--open', '--room-size', '128'], host);
  const coop = await startServer([COOP, 'server', '--open'], host);
  if (Number(bots) > 0) startBots(playground, Number(bots), '--blind');

  let calledBots = 0;
  const callBot = (room: string) => {
    if (calledBots >= MAX_CALLED_BOTS) return false;
    calledBots++;
    const bot = start([COOP, 'bots', '--connect', coop.address, '--room', room, '--count', '1', '--seconds', '600']);
    bot.on('exit', () => calledBots--);
    return true;
  };
  const servers = { playground: playground.web, coop: coop.web };
  const { url } = await serveSite({ folder: 'build-web/site', host, port: Number(port), servers, callBot });

  console.log(url);
  console.error('Open that address in a browser. Ctrl+C stops the servers.');
  if (values.host === undefined)
    console.error("For a phone, a friend or Firefox, add --host with this machine's address on its network.");
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
});
