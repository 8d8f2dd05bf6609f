import { present } from './caller.js';
import { PointCodec, type Point, type Shape, type Marker, WorldCalls, type WorldInfo } from './generated/api.js';

/** A shape of a level, with its points in metres. A box has two: its lower left corner and its upper right. */
export type LevelShape = Omit<Shape, 'points' | 'pointCount'> & { id: number; points: Point[] };

/** A level and its settings. It never changes. */
export class World extends WorldCalls {
  get info(): WorldInfo {
    return present(this.rawGetInfo(), 'world');
  }

  shape(id: number): LevelShape {
    const { points, pointCount, ...shape } = present(this.rawShape(id), 'shape');
    const pointAt = (_: unknown, index: number) => PointCodec.read(this.caller.heap, points + index * PointCodec.size);
    return { ...shape, id, points: Array.from({ length: pointCount }, pointAt) };
  }

  shapes(): LevelShape[] {
    return Array.from({ length: this.info.shapes }, (_, id) => this.shape(id));
  }

  markers(): Marker[] {
    return Array.from({ length: this.info.markers }, (_, id) => present(this.marker(id), 'marker'));
  }

  /** For one from `parseWorld`. Controllers and clients that were made with it keep their own. */
  destroy(): void {
    this.rawDestroy();
  }
}
