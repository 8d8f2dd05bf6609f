// What each game asks of the player.
import { type Client, METRE, type PlayerView, type World } from 'foothold';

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

function touchesStar({ state }: PlayerView, world: World): boolean {
  const body = world.bodyOf(state);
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
    const self = client.self();
    if (!self || !client.world) return;
    if (this.seconds === null) {
      this.startedAt ??= performance.now();
      if (touchesStar(self, client.world)) this.seconds = (performance.now() - this.startedAt) / 1_000;
    } else if (self.position.y < 1) {
      this.startedAt = this.seconds = null; // Back on the ground, it begins again.
    }
  }

  hint(client: Client): string {
    if (client.status === 'watching') return '';
    if (this.seconds === null) return 'Reach the star: at the far left, jump from wall to wall';
    return `You reached the star in ${this.seconds.toFixed(1)} s. Can you do it on a bad link?`;
  }
}
