import type { ServerAddress } from './answer.js';
import { MALFORMED, Peer, RELIABLE } from './peer.js';

const CONNECTED = 0;
const RECEIVED = 1;
const DISCONNECTED = 2;

/** A page that is frozen for long finds this many events waiting. Its snapshots are then too old to keep. */
const MAX_WAITING_SNAPSHOTS = 512;
/** Several times what a server lets a client fall behind by. */
const MAX_WAITING_EVENTS = 32_768;
/** Opening takes five round trips, so one that the server has answered gets this long before it has a rival. */
const HEAD_START_MS = 3_000;

export interface TransportNews {
  kind: number;
  peer: number;
  channel?: number;
  reason?: number;
  message?: Uint8Array;
}

/** The page's half of a client's transport: its connections to one server, and what has come over them. */
export class Dialer {
  /** Called when there is something to poll. */
  onNews: () => void = () => undefined;

  private readonly peers = new Map<number, Peer>();
  private waiting: TransportNews[] = [];
  private waitingSnapshots = 0;
  private dialled = 0;
  private dialledAt = -Infinity;

  constructor(private readonly server: ServerAddress) {}

  peer(number: number): Peer | undefined {
    return this.peers.get(number);
  }

  /** The new peer's number, or 0. */
  dial(): number {
    const latest = this.peers.get(this.dialled);
    if (latest?.isOpening && latest.isAnswered && performance.now() - this.dialledAt < HEAD_START_MS) return 0;
    const peer = ++this.dialled;
    this.dialledAt = performance.now();
    try {
      this.peers.set(
        peer,
        new Peer(this.server, {
          onOpen: () => this.post({ kind: CONNECTED, peer }),
          onMessage: (channel, message) => this.receive({ kind: RECEIVED, peer, channel, message }),
          onEnd: (reason) => this.post({ kind: DISCONNECTED, peer, reason }),
        }),
      );
      return peer;
    } catch {
      return 0; // A browser allows a page only so many connections.
    }
  }

  poll(): TransportNews | undefined {
    const news = this.waiting.shift();
    if (!news) {
      this.waitingSnapshots = 0;
      for (const peer of this.peers.values()) peer.acknowledge();
    } else if (news.kind === DISCONNECTED) {
      this.peers.delete(news.peer);
    } else if (news.channel === RELIABLE) {
      this.peers.get(news.peer)?.noteTaken(news.message?.length ?? 0);
    }
    return news;
  }

  close(peer: number, reason: number): void {
    this.peers.get(peer)?.close(reason);
    this.peers.delete(peer);
    this.waiting = this.waiting.filter((news) => news.peer !== peer);
  }

  closeAll(reason: number): void {
    for (const peer of this.peers.keys()) this.close(peer, reason);
  }

  private receive(news: TransportNews): void {
    if (news.channel !== RELIABLE && ++this.waitingSnapshots > MAX_WAITING_SNAPSHOTS) {
      this.waiting = this.waiting.filter(({ kind, channel }) => kind !== RECEIVED || channel === RELIABLE);
      this.waitingSnapshots = 0;
    }
    if (this.waiting.length < MAX_WAITING_EVENTS) {
      this.post(news);
    } else {
      this.close(news.peer, MALFORMED);
      this.post({ kind: DISCONNECTED, peer: news.peer, reason: MALFORMED });
    }
  }

  private post(news: TransportNews): void {
    this.waiting.push(news);
    queueMicrotask(this.onNews); // Not at once, since the module may be in the middle of a call.
  }
}
