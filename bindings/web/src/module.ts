// A running WebAssembly module, and the page's answers to module/page.hpp.
import { type Abilities, AbilityTick, RoomTick } from './abilities.js';
import { Caller } from './caller.js';
import type { Dialer } from './dialer.js';
import { AbilitiesCodec, TransportEventCodec } from './generated/api.js';
import { TIMED_OUT } from './peer.js';
import { systemImports } from './system.js';

export class Module {
  caller!: Caller;

  private readonly dialers = new Map<number, Dialer>();
  private readonly abilities: Abilities[] = [];
  private routes = 0;

  static async start(compiled: WebAssembly.Module): Promise<Module> {
    const module = new Module();
    const imports = { ...systemImports(compiled, () => module.caller.heap), page: module.pageImports() };
    const { exports } = await WebAssembly.instantiate(compiled, imports);
    module.caller = new Caller(exports);
    module.caller.direct('_initialize');
    return module;
  }

  /** A number for the way to a server. One inside the page has no dialer. */
  addRoute(dialer?: Dialer): number {
    const route = ++this.routes;
    if (dialer) this.dialers.set(route, dialer);
    return route;
  }

  /** Runs `use` with the C form of these abilities, or without any, of those that are compiled in. */
  withAbilities<T>(abilities: Abilities | undefined, use: (address: number) => T): T {
    const { caller } = this;
    return caller.heap.scoped(() => {
      if (!abilities) {
        const address = AbilitiesCodec.reserve(caller.heap);
        caller.direct('compiledAbilities', address);
        return use(address);
      }
      if (!this.abilities.includes(abilities)) this.abilities.push(abilities);
      const { version, beforeMove, afterMove, roomTick } = abilities;
      const address = AbilitiesCodec.pass(
        caller.heap,
        { version, user: this.abilities.indexOf(abilities) },
        'abilities',
      );
      caller.direct('pageAbilities', address, (beforeMove ? 1 : 0) | (afterMove ? 2 : 0) | (roomTick ? 4 : 0));
      return use(Number(address));
    });
  }

  private runAbility(number: number, hook: number, tick: number): void {
    const abilities = this.abilities[number];
    if (hook === 0) abilities?.beforeMove?.(new AbilityTick(this.caller, tick));
    if (hook === 1) abilities?.afterMove?.(new AbilityTick(this.caller, tick));
    if (hook === 2) abilities?.roomTick?.(new RoomTick(this.caller, tick));
  }

  private poll(route: number, event: number, message: number): boolean {
    const news = this.dialers.get(route)?.poll();
    if (!news) return false;
    TransportEventCodec.write(this.caller.heap, event, { ...news, length: news.message?.length }, 'event');
    if (news.message) this.caller.heap.bytes(message).set(news.message);
    return true;
  }

  private pageImports(): WebAssembly.ModuleImports {
    const peer = (route: number, number: number) => this.dialers.get(route)?.peer(number);
    return {
      random: (bytes: number, count: number) => crypto.getRandomValues(this.caller.heap.bytes(bytes, count)),
      runAbility: (number: number, hook: number, tick: number) =>
        this.caller.callBack(() => this.runAbility(number, hook, tick)),
      dial: (route: number) => this.dialers.get(route)?.dial() ?? 0,
      poll: (route: number, event: number, message: number) => this.poll(route, event, message),
      send: (route: number, number: number, channel: number, message: number, length: number) =>
        peer(route, number)?.send(channel, this.caller.heap.bytes(message, length).slice()),
      close: (route: number, number: number, reason: number) => this.dialers.get(route)?.close(number, reason),
      backlog: (route: number, number: number) => peer(route, number)?.backlog ?? 0,
      isAnswered: (route: number, number: number) => peer(route, number)?.isAnswered ?? false,
      release: (route: number) => {
        this.dialers.get(route)?.closeAll(TIMED_OUT);
        this.dialers.delete(route);
      },
    };
  }
}
