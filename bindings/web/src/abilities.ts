import { present } from './caller.js';
import { AbilityCalls, RoomTickCalls } from './generated/api.js';
import { World } from './world.js';

/**
 * A game's own movement. Each function must do, bit for bit, what the server's does: it reads nothing but its argument
 * and constants, keeps nothing outside `game` and `data`, and computes in integers. It is run again for ticks that are
 * predicted anew. What it throws comes out of `update`.
 */
export interface Abilities {
  /** At most 64 bytes. A server refuses a client whose version differs. */
  version?: string;
  beforeMove?: (tick: AbilityTick) => void;
  afterMove?: (tick: AbilityTick) => void;
  /** Only in a room with contact: once a tick, after all the characters. */
  roomTick?: (room: RoomTick) => void;
}

/** One character during one tick. It lasts for the call that it is passed to. */
export class AbilityTick extends AbilityCalls {
  private readonly info = present(this.rawGetInfo(), 'tick');

  readonly tick = this.info.tick;
  readonly tickRate = this.info.tickRate;
  /** In a room with contact, this character's own. */
  readonly id = this.info.id;
  readonly pressedJump = this.info.pressedJump;
  readonly frozen = this.info.frozen;
  readonly world = new World(this.caller, this.info.world);

  /** The game's own 128 bytes of this character, to read and change. They are all zero at first. */
  get game(): Int32Array {
    return this.caller.heap.ints(this.info.game, 32);
  }

  /** Its own, of `ONE`, which multiplies a zone's. */
  get gravityScale(): number {
    return present(this.rawGetInfo(), 'tick').gravityScale;
  }

  /** Whether the game's button (0 to 15) is held now, and was not on the tick before. */
  pressed(button: number): boolean {
    return ((this.info.pressed >> button) & 1) !== 0;
  }
}

/** A whole room at the end of one tick. It lasts for the call that it is passed to. */
export class RoomTick extends RoomTickCalls {
  private readonly info = present(this.rawGetInfo(), 'tick');

  readonly tick = this.info.tick;
  readonly tickRate = this.info.tickRate;
  readonly world = new World(this.caller, this.info.world);

  /** The game's own 4,096 bytes of the room, to read and change. They are all zero when a level begins. */
  get data(): Int32Array {
    return this.caller.heap.ints(this.info.data, 1_024);
  }
}
