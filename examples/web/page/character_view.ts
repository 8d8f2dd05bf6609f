import { METRE, type PlayerView, type TickEvent, type World } from 'foothold';
import type Phaser from 'phaser';

import { toScene, UNITS_PER_METRE } from './space.js';

const OWN_COLOUR = 0xffc857;
const COLOURS = [0x7dd3fc, 0xf9a8d4, 0x86efac, 0xc4b5fd, 0xfca5a5, 0x5eead4];
/** How much wider an event makes the body for a moment, and how many puffs of dust it raises. */
const EFFECTS: Partial<Record<TickEvent['type'], [number, number]>> = {
  jumped: [-0.25, 3],
  wall_jumped: [-0.25, 3],
  landed: [0.3, 5],
  dashed: [0.35, 6],
  respawned: [-0.4, 10],
};

/** A body with eyes, and a name over it. */
export class CharacterView {
  private readonly body: Phaser.GameObjects.Graphics;
  private readonly label: Phaser.GameObjects.Text;
  private squash = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly isOwn: boolean,
  ) {
    this.body = scene.add.graphics().setDepth(isOwn ? 5 : 4);
    const style = {
      fontFamily: 'system-ui, sans-serif',
      fontSize: 20,
      stroke: '#141a2e',
      strokeThickness: 4,
      resolution: 2,
    };
    this.label = scene.add.text(0, 0, '', style).setOrigin(0.5, 1).setDepth(6);
  }

  update({ id, position, state }: PlayerView, name: string, world: World, elapsedMs: number): void {
    const box = world.bodyOf(state);
    if (!box) return;
    this.squash *= Math.exp(-elapsedMs / 90);
    const fullHeight = ((box.max.y - box.min.y) / METRE) * UNITS_PER_METRE;
    const width = ((box.max.x - box.min.x) / METRE) * UNITS_PER_METRE * (1 + this.squash);
    const height = fullHeight * (1 - this.squash * 0.6);
    const feet = toScene(position);

    this.body
      .clear()
      .copyPosition(feet)
      .setAlpha(state.mode === 'dead' ? 0.2 : 1);
    this.body.fillStyle(this.isOwn ? OWN_COLOUR : (COLOURS[Number(id % BigInt(COLOURS.length))] ?? OWN_COLOUR));
    this.body.fillRoundedRect(-width / 2, -height, width, height, 10).fillStyle(0x141a2e);
    for (const eye of [-6, 6]) this.body.fillRect(state.facing * 4 + eye - 2.5, -height + 13, 5, 11);
    this.label.setText(name).setPosition(feet.x, feet.y - fullHeight - 6);
  }

  react(event: TickEvent): void {
    const [squash, puffs] = EFFECTS[event.type] ?? [this.squash, 0];
    this.squash = squash;
    for (let count = 0; count < puffs; count++) {
      const puff = this.scene.add.circle(this.body.x, this.body.y - 3, 5, 0xffffff, 0.6).setDepth(3);
      const away = { x: puff.x + (Math.random() - 0.5) * 70, y: puff.y - Math.random() * 22 };
      this.scene.tweens.add({ targets: puff, ...away, alpha: 0, duration: 320, onComplete: () => puff.destroy() });
    }
  }

  destroy(): void {
    this.body.destroy();
    this.label.destroy();
  }
}
