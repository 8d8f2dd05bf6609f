// Foothold's metres have y up. Phaser's units have y down.
import type { Point } from 'foothold';

export const UNITS_PER_METRE = 64;

export function toScene({ x, y }: Point): Point {
  return { x: x * UNITS_PER_METRE, y: -y * UNITS_PER_METRE };
}
