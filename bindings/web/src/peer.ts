import { answerTo, MAX_MESSAGE_BYTES, type ServerAddress } from './answer.js';
import { REASON_NAMES } from './generated/api.js';

export const RELIABLE = 0;
const UNRELIABLE = 1;
export const TIMED_OUT = REASON_NAMES.indexOf('timed_out');
export const MALFORMED = REASON_NAMES.indexOf('malformed');
const UNREACHABLE = REASON_NAMES.indexOf('unreachable');

/** Inputs that wait behind this many bytes would be stale when their turn came. */
const MAX_WAITING_INPUT_BYTES = 4_096;
/** Closing at once would discard a goodbye that has yet to be sent, or sent again. */
const GOODBYE_MS = 1_000;

export interface PeerListener {
  onOpen(): void;
  onMessage(channel: number, message: Uint8Array): void;
  onEnd(reason: number): void;
}

/** One WebRTC connection to a server. docs/protocol.md describes its two channels, and `ack` and `bye`. */
export class Peer {
  private readonly connection = new RTCPeerConnection();
  private readonly reliable = this.connection.createDataChannel('', { negotiated: true, id: RELIABLE });
  private readonly unreliable = this.connection.createDataChannel('', {
    negotiated: true,
    id: UNRELIABLE,
    ordered: false,
    maxRetransmits: 0,
  });
  private bytesTaken = 0;
  private bytesAcknowledged = 0;
  private hasOpened = false;

  constructor(
    server: ServerAddress,
    private listener: PeerListener | null,
  ) {
    for (const [index, channel] of [this.reliable, this.unreliable].entries()) {
      channel.binaryType = 'arraybuffer';
      channel.onopen = () => this.noteOpen();
      channel.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => this.receive(index, data);
      channel.onclose = () => this.end(TIMED_OUT);
    }
    this.connection.onconnectionstatechange = () => {
      if (this.connection.connectionState === 'failed') this.end(TIMED_OUT);
    };
    this.negotiate(server).catch(() => this.end(UNREACHABLE));
  }

  get isAnswered(): boolean {
    return ['connected', 'completed'].includes(this.connection.iceConnectionState);
  }

  get isOpening(): boolean {
    return this.listener !== null && !this.hasOpened;
  }

  get backlog(): number {
    return this.reliable.bufferedAmount;
  }

  send(channel: number, message: Uint8Array<ArrayBuffer>): void {
    if (channel === RELIABLE) this.transmit(this.reliable, message);
    else if (this.unreliable.bufferedAmount < MAX_WAITING_INPUT_BYTES) this.transmit(this.unreliable, message);
  }

  noteTaken(reliableBytes: number): void {
    this.bytesTaken += reliableBytes;
  }

  acknowledge(): void {
    if (this.bytesTaken === this.bytesAcknowledged) return;
    this.bytesAcknowledged = this.bytesTaken;
    this.transmit(this.reliable, `ack ${this.bytesTaken}`);
  }

  /** The listener hears no more. */
  close(reason: number): void {
    if (!this.listener) return;
    this.listener = null;
    this.transmit(this.reliable, `bye ${reason}`);
    setTimeout(() => this.connection.close(), this.hasOpened ? GOODBYE_MS : 0);
  }

  private async negotiate(server: ServerAddress): Promise<void> {
    const offer = await this.connection.createOffer();
    await this.connection.setLocalDescription(offer);
    await this.connection.setRemoteDescription({ type: 'answer', sdp: answerTo(offer.sdp ?? '', server) });
  }

  private transmit(channel: RTCDataChannel, message: Uint8Array<ArrayBuffer> | string): void {
    try {
      if (channel.readyState === 'open') channel.send(message as string);
    } catch {
      this.end(TIMED_OUT); // The browser's queue is full, or the channel has just closed.
    }
  }

  private noteOpen(): void {
    if (this.hasOpened || this.reliable.readyState !== 'open' || this.unreliable.readyState !== 'open') return;
    this.hasOpened = true;
    this.listener?.onOpen();
  }

  private receive(channel: number, data: ArrayBuffer | string): void {
    if (typeof data === 'string') {
      const reason = Number(/^bye ([1-9]\d{0,2})$/.exec(data)?.[1]);
      this.end(reason <= 255 ? reason : MALFORMED);
    } else if (data.byteLength > MAX_MESSAGE_BYTES) {
      this.end(MALFORMED);
    } else {
      this.listener?.onMessage(channel, new Uint8Array(data));
    }
  }

  private end(reason: number): void {
    const { listener } = this;
    if (!listener) return;
    this.listener = null;
    this.connection.close();
    listener.onEnd(reason);
  }
}
