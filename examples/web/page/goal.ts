// What each game asks of the player.
import { type Client, METRE, type World } from 'foothold';

/** By the stage in the room's data, which the sample's C++ advances. */
const COOP_HINTS = [
  "Jump from your friend's head, then stand on the plate",
  'Push the crate together',
  'Hold a plate for your friend, and meet at the exit',
  'Solved!',
];
const STAR_REACH = METRE / 2;

export interface Goal {
  /** Once a frame. */
  update?(client: Client): void;
  hint(client: Client): string;
}

export const isAlone = (client: Client) => client.roomPlayers().length < 2;

export const puzzle: Goal = {
  hint: (client) =>
    isAlone(client) ? 'This takes two. Invite a friend, or' : (COOP_HINTS[client.roomData()?.[0] ?? 0] ?? ''),
};

function touchesStar(client: Client, world: World): boolean {
  const state = client.self()?.state;
  const body = state && world.bodyOf(state);
  if (!body) return false;
  const min = { x: body.min.x - STAR_REACH, y: body.min.y - STAR_REACH };
  const max = { x: body.max.x + STAR_REACH, y: body.max.y + STAR_REACH };
  return world.markerTouching({ min, max }, 'prize') !== null;
}

/** A race against the clock to the playground's `prize`. Nobody else is told, so the page may judge it. */
export class StarRace implements Goal {
  private startedAt: number | null = null;
  private seconds: number | null = null;

  update(client: Client): void {
    if (client.status !== 'playing' || !client.world || this.seconds !== null) return;
    this.startedAt ??= performance.now();
    if (touchesStar(client, client.world)) this.seconds = (performance.now() - this.startedAt) / 1_000;
  }

  hint(client: Client): string {
    if (client.status === 'watching') return '';
    if (this.seconds === null) return 'Reach the star: run left, and jump from wall to wall';
    return `You reached the star in ${this.seconds.toFixed(1)} s. Can you do it on a bad link?`;
  }
}
