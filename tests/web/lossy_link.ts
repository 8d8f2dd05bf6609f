import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';

/** A relay on loopback that delays and drops real datagrams, under the browser's own WebRTC. */
export class LossyLink {
  /** While it is, nothing passes. */
  isCut = false;
  lost = 0;
  longestFromServer = 0;

  private readonly front = createSocket('udp4');
  private readonly backs = new Map<string, Socket>();
  private readonly retired: Socket[] = [];
  private isClosed = false;

  private constructor(
    private readonly roundTripMs: number,
    private readonly loss: number,
  ) {}

  static async open(server: string, roundTripMs: number, loss: number): Promise<LossyLink> {
    const link = new LossyLink(roundTripMs, loss);
    const serverPort = Number(server.split(':')[1]);
    link.front.on('message', (datagram, from) =>
      link.carry(link.backFor(from.address, from.port), datagram, '127.0.0.1', serverPort),
    );
    await once(link.front.bind(0, '127.0.0.1'), 'listening');
    return link;
  }

  get address(): string {
    return `127.0.0.1:${this.front.address().port}`;
  }

  /** As a router that restarts: what each browser sends next comes to the server from a new port. */
  forgetPorts(): void {
    for (const back of this.backs.values()) this.retired.push(back.removeAllListeners('message'));
    this.backs.clear();
  }

  close(): void {
    this.isClosed = true;
    for (const socket of [this.front, ...this.backs.values(), ...this.retired]) socket.close();
  }

  private backFor(host: string, port: number): Socket {
    const back =
      this.backs.get(`${host}:${port}`) ??
      createSocket('udp4', (datagram) => {
        this.longestFromServer = Math.max(this.longestFromServer, datagram.length);
        this.carry(this.front, datagram, host, port);
      });
    this.backs.set(`${host}:${port}`, back);
    return back;
  }

  private carry(socket: Socket, datagram: Buffer, host: string, port: number): void {
    if (this.isCut || Math.random() < this.loss) {
      this.lost++;
      return;
    }
    setTimeout(() => {
      if (!this.isClosed) socket.send(datagram, port, host);
    }, this.roundTripMs / 2);
  }
}
