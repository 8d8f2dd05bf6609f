import { type Client, type LevelShape, type Marker, METRE, type Point, type World } from 'foothold';
import Phaser from 'phaser';

import { toScene, UNITS_PER_METRE } from './space.js';

const ROCK = 0x232a47;
const MACHINE = 0x6873a6;
/** Drawn under the level, so that on a tall screen the ground stays above the player's thumbs. */
const BEDROCK_DEPTH = 12 * UNITS_PER_METRE;
const SURFACE_COLOURS: Record<string, number> = {
  grass: 0x6fd08c,
  wood: 0xd9a066,
  metal: 0xb8c4dd,
  ice: 0xaee9ff,
  shallow_water: 0x5aa9ff,
};
const PLAIN_SURFACE = 0x7d89bd;
/** The co-op level's plates and goal. */
const MARKER_COLOURS: Record<string, [number, number]> = {
  step: [0xff8a65, 1],
  door: [0xff8a65, 1],
  exit: [0x8dffb0, 0.25],
};

type Graphics = Phaser.GameObjects.Graphics;

function outlineOf({ geometry, points }: LevelShape): Point[] {
  const [min, max] = points;
  const isBox = geometry === 'box' && min && max;
  return (isBox ? [min, { x: max.x, y: min.y }, max, { x: min.x, y: max.y }] : points).map(toScene);
}

/** The edges that face upward get the surface's colour. */
function paintSolid(graphics: Graphics, shape: LevelShape, outline: Point[], colour: number): void {
  const fill = shape.moves ? MACHINE : ROCK;
  // The stroke hides the seams between neighbours.
  graphics.fillStyle(fill).fillPoints(outline, true).lineStyle(2, fill).strokePoints(outline, true);
  const edges = outline.map((from, index) => [from, outline[(index + 1) % outline.length] ?? from] as const);
  const winding = Math.sign(edges.reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0));
  for (const [from, to] of edges) {
    if ((to.x - from.x) * winding > 0) graphics.lineStyle(8, colour).lineBetween(from.x, from.y + 4, to.x, to.y + 4);
  }
}

function paintShape(graphics: Graphics, shape: LevelShape): void {
  const outline = outlineOf(shape);
  const colour = SURFACE_COLOURS[shape.surface] ?? PLAIN_SURFACE;
  const { left, right, top, bottom } = Phaser.Geom.Rectangle.FromPoints(outline);
  if (shape.geometry === 'line') {
    graphics.lineStyle(10, colour).strokePoints(outline.map(({ x, y }) => ({ x, y: y + 5 })));
  } else if (shape.kind === 'solid') {
    paintSolid(graphics, shape, outline, colour);
  } else if (shape.kind === 'ladder') {
    graphics
      .lineStyle(5, colour)
      .lineBetween(left + 12, top, left + 12, bottom)
      .lineBetween(right - 12, top, right - 12, bottom);
    for (let y = top + 3; y < bottom; y += 24) graphics.lineBetween(left + 12, y, right - 12, y);
  } else if (shape.kind === 'hazard') {
    for (let x = left; x < right; x += 24)
      graphics.fillStyle(0xff6b81).fillTriangle(x, bottom, x + 12, top, x + 24, bottom);
  } else {
    const isPlatform = shape.kind === 'one_way';
    graphics.fillStyle(isPlatform ? colour : 0x5aa9ff, isPlatform ? 1 : 0.3).fillPoints(outline, true);
  }
}

function paintStar(graphics: Graphics, x: number, y: number): void {
  const corners = Array.from({ length: 10 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / 5, index % 2 === 0 ? 30 : 13];
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });
  graphics.fillStyle(0xffe9a8, 0.15).fillCircle(x, y, 48).fillStyle(0xffe066).fillPoints(corners, true);
}

function paintMarker(graphics: Graphics, { name, area: { min, max } }: Marker): void {
  const [colour, alpha] = MARKER_COLOURS[name] ?? [];
  const unit = UNITS_PER_METRE / METRE;
  if (name === 'prize') paintStar(graphics, min.x * unit, -min.y * unit);
  if (colour === undefined) return;
  graphics
    .fillStyle(colour, alpha)
    .fillRect(min.x * unit, -max.y * unit, (max.x - min.x) * unit, (max.y - min.y) * unit);
}

/** A level's shapes, each painted once and then moved, and a room's crates. */
export class LevelView {
  readonly bounds: Phaser.Geom.Rectangle;

  private readonly shapes: Graphics[];
  private readonly markers: Graphics;
  private readonly crates: Graphics;

  constructor(scene: Phaser.Scene, world: World) {
    const shapes = world.shapes();
    this.bounds = Phaser.Geom.Rectangle.FromPoints(shapes.flatMap(outlineOf));
    this.shapes = shapes.map((shape) => {
      const graphics = scene.add.graphics().setDepth(shape.moves ? 2 : 1);
      paintShape(graphics, shape);
      return graphics;
    });
    this.markers = scene.add.graphics().setDepth(2);
    this.markers.fillStyle(ROCK).fillRect(this.bounds.x, this.bounds.bottom - 1, this.bounds.width, BEDROCK_DEPTH);
    this.bounds.height += BEDROCK_DEPTH;
    for (const marker of world.markers()) paintMarker(this.markers, marker);
    this.crates = scene.add.graphics().setDepth(3);
  }

  update(client: Client): void {
    this.shapes.forEach((graphics, id) => {
      const shape = client.shape(id);
      if (shape) graphics.copyPosition(toScene(shape.offset)).setAlpha(shape.on ? 1 : 0.18);
    });
    this.crates.clear();
    for (const { position, extent } of client.objects()) {
      const { x, y } = toScene({ x: position.x - extent.x / 2, y: position.y + extent.y / 2 });
      const [width, height] = [extent.x * UNITS_PER_METRE, extent.y * UNITS_PER_METRE];
      this.crates.fillStyle(0xb97f45).fillRect(x, y, width, height);
      this.crates.lineStyle(8, 0x7d5029).strokeRect(x + 4, y + 4, width - 8, height - 8);
      this.crates
        .lineBetween(x + 4, y + 4, x + width - 4, y + height - 4)
        .lineBetween(x + width - 4, y + 4, x + 4, y + height - 4);
    }
  }

  destroy(): void {
    for (const graphics of [...this.shapes, this.markers, this.crates]) graphics.destroy();
  }
}
