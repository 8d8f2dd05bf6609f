// Starts Foothold's native programs.
import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGINT')));

/** It ends with this process, at the latest. */
export function start([program, ...flags]: readonly string[]): ChildProcess {
  const child = spawn(program ?? '', flags, { stdio: ['ignore', 'pipe', 'pipe'] });
  running.add(child);
  child.on('exit', () => running.delete(child));
  return child;
}

export interface GameServer {
  process: ChildProcess;
  /** Each is "HOST:PORT". */
  address: string;
  web: string;
  admin: string;
}

/** The ports are free ones. */
export function startServer(
  command: readonly string[],
  webHost = '127.0.0.1',
  host = '127.0.0.1',
): Promise<GameServer> {
  const child = start([...command, '--listen', `${host}:0`, '--listen-web', `${webHost}:0`, '--log-format', 'json']);
  return new Promise((resolve, reject) => {
    let lastLine = '';
    child.on('error', reject).on('close', () => reject(new Error(`${command.join(' ')} has stopped: ${lastLine}`)));
    if (!child.stderr) return;
    createInterface(child.stderr).on('line', (line) => {
      lastLine = line;
      if (line.includes('"listening"')) resolve({ ...(JSON.parse(line) as GameServer), process: child });
    });
  });
}

/** Standard bots, who play until they are ended. */
export function startBots({ address }: GameServer, count: number, ...flags: string[]): ChildProcess {
  const bots = ['build/bin/foothold-bots', '--connect', address, '--count', String(count)];
  return start([...bots, '--seconds', '10000000', ...flags]);
}
