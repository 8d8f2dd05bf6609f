// The integer units of the simulation. x is right and y is up.

/** In a position or a length. */
export const METRE = 65_536;
/** In a velocity or a speed. */
export const METRE_PER_TICK = 16_777_216;
/** In a normal, a direction or a scale. */
export const ONE = 65_536;
/** A fully tilted axis of an input. */
export const FULL_AXIS = 100;

/** Quantises a stick's -1 to 1. More is clamped, and NaN is 0. */
export function toAxis(tilt: number): number {
  return Math.round(Math.max(-1, Math.min(1, tilt)) * FULL_AXIS) || 0;
}

/** Quantises a direction of any length, for an input's `aim`. */
export function toAim(x: number, y: number): number {
  return Math.round((Math.atan2(y, x) / (2 * Math.PI)) * 65_536) & 0xffff;
}

/** `amount` x `numerator` / `denominator`, rounded as in C++: to nearest, and halves away from zero. */
export function scale(amount: number, numerator: number, denominator: number): number {
  const product = BigInt(amount) * BigInt(numerator);
  const half = BigInt(denominator) / 2n;
  return Number(BigInt.asIntN(32, (product + (product < 0n ? -half : half)) / BigInt(denominator)));
}
