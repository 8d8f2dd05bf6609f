// Keyboard, gamepad and touch, as one input.
import { type Input, toAxis } from 'foothold';

import { element } from './dom.js';

const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  jump: ['Space', 'KeyZ'],
  dash: ['KeyX', 'ShiftLeft', 'ShiftRight'],
  grab: ['KeyC'],
};
/** In the browsers' standard mapping. */
const PAD_BUTTONS = { left: [14], right: [15], up: [12], down: [13], jump: [0], dash: [2], grab: [4, 5] };
const DEAD_ZONE = 0.25;

type Action = keyof typeof KEYS;

/** Past the dead zone a stick is fully tilted a little before its rim, since a thumb seldom gets there. */
function tiltOf(raw: number): number {
  return Math.abs(raw) < DEAD_ZONE ? 0 : raw * 1.4;
}

export class Controls {
  /** Called at once for a key or a touch, so that a tap between two frames still counts. */
  onChange: () => void = () => undefined;

  private readonly keys = new Set<string>();
  private readonly touched = new Set<Action>();
  private stick = { x: 0, y: 0 };

  constructor() {
    addEventListener('keydown', (event) => this.takeKey(event));
    addEventListener('keyup', (event) => this.takeKey(event));
    addEventListener('blur', () => this.keys.clear());
    for (const action of ['jump', 'dash', 'grab'] as const) {
      this.track(element(action), (event) => {
        if (event) this.touched.add(action);
        else this.touched.delete(action);
        element(action).classList.toggle('held', event !== null);
      });
    }
    this.track(element('stick'), (event) => this.moveStick(event));
  }

  read(): Partial<Input> {
    // Some browsers offer gamepads only to a page that came over HTTPS.
    const pads = 'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    const holds = (action: Action) =>
      this.touched.has(action) ||
      KEYS[action].some((key) => this.keys.has(key)) ||
      pads.some((pad) => PAD_BUTTONS[action].some((button) => pad.buttons[button]?.pressed));
    const padAxis = (axis: number) => pads.reduce((sum, pad) => sum + tiltOf(pad.axes[axis] ?? 0), 0);
    return {
      x: toAxis(Number(holds('right')) - Number(holds('left')) + tiltOf(this.stick.x) + padAxis(0)),
      y: toAxis(Number(holds('up')) - Number(holds('down')) - tiltOf(this.stick.y) - padAxis(1)),
      jump: holds('jump'),
      dash: holds('dash'),
      grab: holds('grab'),
    };
  }

  private takeKey(event: KeyboardEvent): void {
    const isOurs = Object.values(KEYS).some((keys) => keys.includes(event.code));
    if (event.type === 'keyup') this.keys.delete(event.code);
    if (!isOurs || !element('menu').hidden || event.ctrlKey || event.metaKey) return;
    if (event.type === 'keydown') this.keys.add(event.code);
    event.preventDefault();
    this.onChange();
  }

  /** `follow` gets each place of a finger that went down on `target`, and null when it lifts. */
  private track(target: HTMLElement, follow: (event: PointerEvent | null) => void): void {
    const tell = (event: PointerEvent | null) => {
      follow(event);
      this.onChange();
    };
    target.addEventListener('pointerdown', (event) => {
      target.setPointerCapture(event.pointerId);
      tell(event);
    });
    target.addEventListener('pointermove', (event) => {
      if (target.hasPointerCapture(event.pointerId)) tell(event);
    });
    target.addEventListener('lostpointercapture', () => tell(null));
    target.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  private moveStick(event: PointerEvent | null): void {
    const { left, top, width } = element('stick').getBoundingClientRect();
    const radius = width / 2;
    const x = event ? (event.clientX - left - radius) / radius : 0;
    const y = event ? (event.clientY - top - radius) / radius : 0;
    const reach = Math.max(1, Math.hypot(x, y));
    this.stick = { x: x / reach, y: y / reach };
    element('knob').style.translate = `${this.stick.x * radius * 0.6}px ${this.stick.y * radius * 0.6}px`;
  }
}
