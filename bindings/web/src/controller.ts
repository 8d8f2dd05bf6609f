import { ControllerCalls } from './generated/api.js';

/** Moves characters with no network and no room. A call that takes a `state` changes that object. */
export class Controller extends ControllerCalls {
  destroy(): void {
    this.rawDestroy();
  }
}
