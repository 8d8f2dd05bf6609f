import type { Abilities } from './abilities.js';
import { parseAddress } from './answer.js';
import { FootholdError, present, type Signature } from './caller.js';
import { Client, type LinkChoice } from './client.js';
import { optional, text, uint32 } from './codecs.js';
import { Controller } from './controller.js';
import { Dialer } from './dialer.js';
import { FreeCalls, type State, type Vector } from './generated/api.js';
import { Module } from './module.js';
import { Session } from './session.js';
import { World } from './world.js';

/** Settings in the shape of a config file, such as `{ contact: { enabled: true } }`. */
export type Config = Record<string, unknown>;

/** Each that is left out is the built-in one. */
export interface WorldSource {
  /** The text of a level file. */
  level?: string;
  config?: Config;
  /** Further settings, for profiles 1 and up. */
  profiles?: readonly Config[];
}

export interface PlayOptions {
  /** For the others to see: at most 64 bytes of UTF-8, without control characters. A token's name wins. */
  name?: string;
  /** The same as the server's. Default: those that are compiled into the module. */
  abilities?: Abilities;
  /** In a room with contact: 0 to 30 ticks from a press until it shows. Default: 2 to 4, by the round trip. */
  inputDelay?: number;
  /** For gamepads and touch: an axis ignores changes of up to 4% of its travel, which saves bandwidth. */
  stickFilter?: boolean;
  link?: LinkChoice;
  /** False: nothing happens between calls of `update`, so those may be on any clock. Default: true. */
  background?: boolean;
}

export interface ConnectOptions extends PlayOptions {
  /** A connect token from the game's backend. Without one, only an open server lets the client in. */
  token?: string;
  /** At most 64 bytes. Default: any with space. A token's room wins. */
  room?: string;
  /** Join with no character. */
  spectate?: boolean;
  /** For the room's game: up to 400 bytes. */
  joinData?: Uint8Array;
  /** An earlier client's `info.ticket`, to resume its character. */
  ticket?: string;
  /** This many milliseconds of silence end the connection. Default: 15,000. */
  timeout?: number;
  /** If the server's is the same, it is not downloaded. */
  knownWorld?: World;
}

const ROUTE = ['route', 'in', uint32] as const;
const TRANSPORT = ['transport', 'out', uint32] as const;
const CONNECT: Signature = ['connect', [ROUTE, ['token', 'in', text], TRANSPORT]];
const PLAY_OFFLINE: Signature = [
  'playOffline',
  [ROUTE, ['world', 'in', uint32], ['abilities', 'in', uint32], TRANSPORT],
];
const PARSE_WORLD: Signature = [
  'parseWorld',
  [
    ['level', 'in', optional(text)],
    ['config', 'in', text],
    ['world', 'out', uint32],
  ],
];
/** The C API's way to ask for a real 0, where 0 asks for the default. */
const ZERO = -1;

/** The loaded module, which makes clients, worlds and controllers. */
export class Foothold {
  private readonly calls: FreeCalls;

  /** @internal */
  constructor(private readonly module: Module) {
    this.calls = new FreeCalls(module.caller);
  }

  get version(): string {
    return this.calls.version();
  }

  /** Joins the server whose `--listen-web` is at "HOST:PORT". It starts to connect at the first `update`. */
  connect(address: string, options: ConnectOptions = {}): Client {
    const dialer = new Dialer(parseAddress(address));
    if (typeof RTCPeerConnection === 'undefined') throw new FootholdError('this browser has no WebRTC, or has it off');
    const session = new Session(this.module.addRoute(dialer), options.background ?? true);
    dialer.onNews = () => session.standIn();
    return this.join(
      this.module.caller.call(CONNECT, [session.route, options.token ?? '']) as number,
      session,
      options,
    );
  }

  /** Plays in a room inside the page, by the same rules. Default: the playground. */
  playOffline(options: PlayOptions & WorldSource = {}): Client {
    const session = new Session(this.module.addRoute(), options.background ?? true);
    const world = this.parseWorld(options);
    try {
      const transport = this.module.withAbilities(
        options.abilities,
        (abilities) => this.module.caller.call(PLAY_OFFLINE, [session.route, world.handle, abilities]) as number,
      );
      return this.join(transport, session, { ...options, knownWorld: world });
    } finally {
      world.destroy();
    }
  }

  /** Tiled maps and LDtk projects need `foothold level convert` first. */
  parseWorld({ level, config = {}, profiles = [] }: WorldSource = {}): World {
    const { caller } = this.module;
    return new World(caller, caller.call(PARSE_WORLD, [level, JSON.stringify({ config, profiles })]) as number);
  }

  createController(world: World, abilities?: Abilities): Controller {
    const handle = this.module.withAbilities(abilities, (address) =>
      this.calls.controllerCreate(world.handle, address),
    );
    return new Controller(this.module.caller, present(handle, 'controller'));
  }

  /** The same on every platform, and as `foothold sim` prints. */
  hashOf(state: State): bigint {
    return present(this.calls.stateHash(state), 'state');
  }

  /** The unit vector of an aim, of `ONE`. It computes in integers, as does the next, so an ability may use them. */
  directionOf(aim: number): Vector {
    return present(this.calls.directionOf(aim), 'direction');
  }

  /** Rounded down. */
  lengthOf(vector: Vector): number {
    return present(this.calls.lengthOf(vector), 'length');
  }

  private join(transport: number, session: Session, options: ConnectOptions): Client {
    const { caller } = this.module;
    const { name, room, spectate, ticket, timeout, inputDelay, stickFilter, joinData = new Uint8Array() } = options;
    let client: Client | undefined;
    try {
      const handle = this.module.withAbilities(options.abilities, (abilities) =>
        this.calls.clientCreate(transport, {
          name,
          room,
          spectate,
          ticket,
          timeout,
          stickFilter,
          abilities,
          inputDelay: inputDelay === 0 ? ZERO : inputDelay,
          knownWorld: options.knownWorld?.handle,
          joinData: caller.heap.put(joinData),
          joinDataLength: joinData.length,
        }),
      );
      client = new Client(caller, present(handle, 'client'), session);
      client.setLink(options.link ?? null);
      return client;
    } catch (error) {
      // The module has taken the transport, unless an option was refused on the way there.
      if (client) client.destroy();
      else if (!(error instanceof FootholdError)) this.calls.transportDestroy(transport);
      throw error;
    }
  }
}

async function bytesAt(url: URL | string): Promise<BufferSource> {
  const response = await fetch(url);
  if (!response.ok) throw new FootholdError(`${String(url)}: the server answered ${response.status}`);
  return response.arrayBuffer();
}

/** Loads the package's own module or, from its address or its bytes, one with a game's C++ abilities in it. */
export async function load(
  source: URL | string | BufferSource = new URL('./foothold.wasm', import.meta.url),
): Promise<Foothold> {
  const bytes = typeof source === 'string' || source instanceof URL ? await bytesAt(source) : source;
  return new Foothold(await Module.start(await WebAssembly.compile(bytes)));
}
