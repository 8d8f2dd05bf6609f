// Draws a client with Phaser. Foothold moves everything, so Phaser's physics stays off.
import type { Client, PlayerView, World } from 'foothold';
import Phaser from 'phaser';

import { CharacterView } from './character_view.js';
import { LevelView } from './level_view.js';
import { toScene, UNITS_PER_METRE } from './space.js';

/** At least this much is in view, in metres, on a screen of any shape. */
const VIEW = { width: 10, height: 11 };

export class PlayScene extends Phaser.Scene {
  private world: World | null = null;
  private level: LevelView | null = null;
  private readonly characters = new Map<bigint, CharacterView>();
  private focus: Phaser.Math.Vector2 | null = null;

  /** `advance` updates the client that is to be drawn, and returns it. */
  constructor(private readonly advance: (elapsedMs: number) => Client | null) {
    super();
  }

  create(): void {
    this.changeLevel(null);
    const hills = this.add.graphics().setScrollFactor(0.4, 0.8).fillStyle(0x2b3566, 0.3);
    for (let hill = -8; hill <= 8; hill++) {
      const [x, height] = [hill * 420, 380 + 150 * Math.sin(hill * 2.4)];
      hills.fillTriangle(x - 1_400, 1_800, x, 300 - height, x + 1_400, 1_800);
    }
  }

  override update(_time: number, elapsedMs: number): void {
    const client = this.advance(elapsedMs);
    if ((client?.world ?? null) !== this.world) this.changeLevel(client?.world ?? null);
    if (!client?.world || !this.level) return;
    const self = client.self();
    const players = [...(self ? [self] : []), ...client.others()];
    this.level.update(client);
    this.drawCharacters(client, client.world, players, elapsedMs);
    const { followed } = client.info;
    this.aimCamera(self ?? players.find(({ id }) => id === followed), this.level.bounds, elapsedMs);
  }

  private changeLevel(world: World | null): void {
    this.level?.destroy();
    for (const character of this.characters.values()) character.destroy();
    this.characters.clear();
    this.world = world;
    this.level = world && new LevelView(this, world);
    this.focus = null;
    this.cameras.main.removeBounds().setZoom(1).centerOn(0, -200);
  }

  private drawCharacters(client: Client, world: World, players: PlayerView[], elapsedMs: number): void {
    for (const [id, character] of this.characters) {
      if (players.some((player) => player.id === id)) continue;
      character.destroy();
      this.characters.delete(id);
    }
    for (const player of players) {
      const character = this.characters.get(player.id) ?? new CharacterView(this, player.id === client.info.id);
      this.characters.set(player.id, character);
      character.update(player, client.nameOf(player.id) ?? '', world, elapsedMs);
    }
    for (const { kind, player, event } of client.events) {
      if (kind === 'happened' && player !== null) this.characters.get(player)?.react(event);
    }
  }

  private aimCamera(subject: PlayerView | undefined, level: Phaser.Geom.Rectangle, elapsedMs: number): void {
    const camera = this.cameras.main;
    const zoom = Math.min(camera.width / VIEW.width, camera.height / VIEW.height) / UNITS_PER_METRE;
    const target = subject
      ? toScene({ x: subject.position.x, y: subject.position.y + 1.5 })
      : { x: level.centerX, y: level.centerY };
    const spare = Math.max(0, camera.width / zoom - level.width) / 2;
    this.focus = (this.focus ?? new Phaser.Math.Vector2(target)).lerp(target, 1 - Math.exp(-elapsedMs / 120));
    camera.setZoom(zoom).setBounds(level.x - spare, level.y, level.width + 2 * spare, level.height);
    camera.centerOn(this.focus.x, this.focus.y);
  }
}

export function startPhaser(parent: HTMLElement, scene: PlayScene): void {
  const size = () => {
    const density = Math.min(devicePixelRatio, 2);
    return { width: parent.clientWidth * density, height: parent.clientHeight * density };
  };
  const game = new Phaser.Game({
    type: Phaser.CANVAS,
    parent,
    scene,
    ...size(),
    transparent: true,
    banner: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false },
    fps: { smoothStep: false },
  });
  addEventListener('resize', () => game.scale.resize(size().width, size().height));
}
