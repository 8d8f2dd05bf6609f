export type { Abilities, AbilityTick, RoomTick } from './abilities.js';
export { FootholdError } from './caller.js';
export type { Client, ClientEvent, LinkChoice, PlayerView } from './client.js';
export type { Controller } from './controller.js';
export {
  type Config,
  type ConnectOptions,
  type Foothold,
  load,
  type PlayOptions,
  type WorldSource,
} from './foothold.js';
export type {
  Area,
  Character,
  ClientEventKind,
  ClientInfo,
  ClientStats,
  Crate,
  EventType,
  Ground,
  Input,
  Landing,
  LevelObject,
  Marker,
  Mode,
  ObjectView,
  Point,
  Projectile,
  ProjectileHit,
  Prop,
  RayHit,
  Reason,
  ShapeKind,
  State,
  Status,
  Surface,
  TickEvent,
  Vector,
  WorldInfo,
} from './generated/api.js';
export { FULL_AXIS, METRE, METRE_PER_TICK, ONE, scale, toAim, toAxis } from './units.js';
export type { LevelShape, World } from './world.js';
