import { type Client, type Foothold, toAxis } from 'foothold';

const MEAN_WHIM_MS = 400;

/** What plays behind the menu: the playground, with no server, and four who wander in it. */
export class Backdrop {
  private readonly players: [Client, ...Client[]];

  constructor(foothold: Foothold) {
    const first = foothold.playOffline({ background: false });
    this.players = [first, first.addLocalPlayer(), first.addLocalPlayer(), first.addLocalPlayer()];
  }

  advance(elapsedMs: number): Client {
    for (const player of this.players) {
      if (Math.random() > elapsedMs / MEAN_WHIM_MS) continue;
      player.setInput({ x: toAxis(Math.round(Math.random() * 2.4 - 1.1)), jump: Math.random() < 0.5 });
    }
    this.players[0].update();
    return this.players[0];
  }
}
