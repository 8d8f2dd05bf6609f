/** A game that has not updated for this long is taken to be in a hidden tab. */
const ABSENCE_MS = 250;
const SHORTEST_STEP_MS = 15;

/** What a session needs of each local player's client. */
export interface Member {
  /** Runs the connection. Only the oldest's does anything. */
  step(now: number): void;
  /** Keeps what the last step reported. False when it can keep no more. */
  collect(isAway: boolean): boolean;
  /** Hands what it has kept to the game. */
  publish(): void;
  /** Away, its input is neutral. */
  setAway(isAway: boolean): void;
}

/**
 * The clients of one connection. A hidden tab gets no animation frames, and a timer only once a second, but its messages
 * still arrive. So while the game is away, those drive the connection.
 */
export class Session {
  readonly members: Member[] = [];

  private timer: ReturnType<typeof setInterval> | undefined;
  private updatedAt = Infinity;
  private steppedAt = -Infinity;
  private isAway = false;
  private isStepping = false;
  private isFull = false;
  private failure: { error: unknown } | null = null;

  constructor(
    readonly route: number,
    private readonly runsInBackground: boolean,
  ) {}

  remove(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    if (this.members.length === 0) clearInterval(this.timer);
  }

  update(now: number): void {
    const { failure } = this;
    this.failure = null;
    if (failure) throw failure.error;
    if (this.runsInBackground) this.timer ??= setInterval(() => this.standIn(), 2 * SHORTEST_STEP_MS);
    this.updatedAt = this.runsInBackground ? performance.now() : Infinity;
    // Firefox still gives a hidden tab a frame each second.
    this.step(now, this.runsInBackground && typeof document !== 'undefined' && document.hidden);
    for (const member of this.members) member.publish();
    this.isFull = false;
  }

  /** Updates in the game's place, if it is away. */
  standIn(): void {
    const now = performance.now();
    const isDue = now - this.updatedAt > ABSENCE_MS && now - this.steppedAt >= SHORTEST_STEP_MS;
    if (!isDue || this.isStepping || this.isFull || this.failure) return;
    try {
      this.step(now, true);
    } catch (error) {
      this.failure = { error };
    }
  }

  private step(now: number, isAway: boolean): void {
    if (isAway !== this.isAway) for (const member of this.members) member.setAway(isAway);
    this.isAway = isAway;
    // An animation frame's time may be a little before that of the last stand-in.
    const time = Math.max(now, this.steppedAt);
    this.isStepping = true;
    try {
      this.members[0]?.step(time);
    } finally {
      this.isStepping = false;
    }
    this.steppedAt = time;
    for (const member of this.members) this.isFull = !member.collect(isAway) || this.isFull;
  }
}
