import { type Caller, FootholdError, present } from './caller.js';
import { Controller } from './controller.js';
import {
  ClientCalls,
  type ClientEventKind,
  type ClientInfo,
  type ClientStats,
  FreeCalls,
  type Ground,
  type Input,
  type Link,
  LinkCodec,
  type Player,
  type State,
  type Status,
  type TickEvent,
} from './generated/api.js';
import type { Member, Session } from './session.js';
import { World } from './world.js';

/** Events and messages that wait for a game in a hidden tab. Past this the connection is left to time out. */
const MAX_KEPT = 4_096;

/** A character as this frame should show it. */
export interface PlayerView extends Omit<Player, 'id'> {
  id: bigint;
  state: State;
  ground: Ground;
}

const OF_A_TICK = ['happened', 'cancelled', 'confirmed'] as const;
type TickEventKind = (typeof OF_A_TICK)[number];

/** `player` is null for a room's own event, and for `new_level`. */
export type ClientEvent =
  | { kind: TickEventKind; player: bigint | null; event: TickEvent }
  | { kind: Exclude<ClientEventKind, TickEventKind>; player: bigint | null; event: null };

/** A bad network to simulate: a standard one, or times in milliseconds and shares from 0 to 1. Null for none. */
export type LinkChoice = 'lan' | 'cable' | 'wifi' | 'mobile' | 'awful' | Partial<Omit<Link, 'seed'>> | null;

function viewOf({ player, state, ground }: { player: Player; state: State; ground: Ground }): PlayerView {
  return { ...player, id: present(player.id, 'player'), state, ground };
}

function isOfATick(kind: ClientEventKind): kind is TickEventKind {
  return OF_A_TICK.some((each) => each === kind);
}

/** A jump or a footstep is old news to a game that comes back. */
function outlastsAbsence({ event }: ClientEvent): boolean {
  return event === null || event.type === 'game';
}

/** One player's connection, with prediction. Call `update` once a frame, and then draw what it says. */
export class Client extends ClientCalls {
  /** Those since the `update` before the last. */
  events: readonly ClientEvent[] = [];
  /** From the room's game, in order, since the `update` before the last. */
  messages: readonly Uint8Array[] = [];
  /** The room's level and settings. Null until they have come. It lasts until the next `new_level`. */
  world: World | null = null;

  private keptEvents: ClientEvent[] = [];
  private keptMessages: Uint8Array[] = [];
  private input: Partial<Input> = {};
  private readonly member: Member = {
    step: (now) => this.rawUpdate(now),
    collect: (isAway) => this.collect(isAway),
    publish: () => this.publish(),
    setAway: (isAway) => this.rawSetInput(isAway ? {} : this.input),
  };

  /** @internal */
  constructor(
    caller: Caller,
    handle: number,
    private readonly session: Session,
  ) {
    super(caller, handle);
    session.members.push(this.member);
  }

  /** What the player holds from now on. A press always reaches a tick, however soon it is released. */
  setInput(input: Partial<Input>): void {
    this.rawSetInput(input);
    this.input = { ...input };
  }

  /**
   * Receives, predicts the ticks that are due, sends, and works out what to draw at `now`, which is on the clock of
   * `performance.now()` and of animation frames. Of several local players, the oldest one's serves them all.
   */
  update(now: number = performance.now()): void {
    if (!this.session.members.includes(this.member)) throw new FootholdError('the client has been destroyed');
    if (this.session.members[0] === this.member) this.session.update(now);
  }

  get info(): ClientInfo {
    return present(this.rawGetInfo(), 'client');
  }

  stats(): ClientStats {
    return present(this.rawGetStats(), 'client');
  }

  get status(): Status {
    return this.info.status;
  }

  /** Once it is disconnected, why: a phrase for a player to read, or the game's own words. Show it as text. */
  get explanation(): string {
    const { status, reason, refusal } = this.info;
    return status === 'disconnected' ? refusal || new FreeCalls(this.caller).reasonText(reason) : '';
  }

  /** Null until play begins, and for a spectator. */
  self(): PlayerView | null {
    const answer = this.rawSelf();
    return answer && viewOf(answer);
  }

  others(): PlayerView[] {
    return this.rawOthers().map(viewOf);
  }

  /** A reliable message of 1 to 1,024 bytes to the room's game. False outside a room, or beyond 20 a second. */
  send(message: Uint8Array): boolean {
    const { heap } = this.caller;
    return heap.scoped(() => this.rawSend(heap.put(message), message.length));
  }

  /** For packets from now on, on top of what the real network does. */
  setLink(choice: LinkChoice): void {
    const link = typeof choice === 'string' ? new FreeCalls(this.caller).linkNamed(choice) : choice;
    const limits = { rtt: 60_000, jitter: 60_000, stall: 60_000, loss: 1, duplication: 1 };
    for (const [name, limit] of Object.entries(limits)) {
      const value = link?.[name as keyof typeof limits] ?? 0;
      if (!(value >= 0 && value <= limit)) throw new RangeError(`link.${name}: it is out of range: 0 to ${limit}`);
    }
    const { heap } = this.caller;
    heap.scoped(() => this.caller.direct('setLink', this.session.route, LinkCodec.pass(heap, link ?? {}, 'link')));
  }

  /** One more player on this connection, who joins or is refused on its own. */
  addLocalPlayer(name = '', joinData: Uint8Array = new Uint8Array()): Client {
    const { heap } = this.caller;
    const handle = heap.scoped(() => this.rawAddLocalPlayer(name, heap.put(joinData), joinData.length));
    return new Client(this.caller, present(handle, 'client'), this.session);
  }

  /** A new controller for probes and rays, whose shapes are switched as the room's are. Null until the level has come. */
  createController(): Controller | null {
    const handle = this.rawController();
    return handle === null ? null : new Controller(this.caller, handle);
  }

  /** Leaves the game, and frees the client's memory. */
  destroy(): void {
    if (!this.session.members.includes(this.member)) return;
    this.rawDestroy();
    this.session.remove(this.member);
    this.world?.destroy();
    this.world = null;
  }

  private collect(isAway: boolean): boolean {
    for (const { kind, player, event: details } of this.rawEvents()) {
      const event: ClientEvent = isOfATick(kind) ? { kind, player, event: details } : { kind, player, event: null };
      // What was said of the old level no longer holds.
      if (kind === 'new_level' && isAway) this.keptEvents = [];
      if (!isAway || outlastsAbsence(event)) this.keptEvents.push(event);
    }
    for (const { data, length } of this.rawMessages())
      this.keptMessages.push(this.caller.heap.bytes(data, length).slice());
    return this.keptEvents.length + this.keptMessages.length < MAX_KEPT;
  }

  private publish(): void {
    [this.events, this.keptEvents] = [this.keptEvents, []];
    [this.messages, this.keptMessages] = [this.keptMessages, []];
    if (this.world && !this.events.some(({ kind }) => kind === 'new_level')) return;
    this.world?.destroy();
    const handle = this.rawWorld();
    this.world = handle === null ? null : new World(this.caller, handle);
  }
}
