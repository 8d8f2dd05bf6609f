// The demo page: a menu, and then one client until it ends.
import { type Client, load } from 'foothold';

import { Backdrop } from './backdrop.js';
import { Controls } from './controls.js';
import { element, field, say, show } from './dom.js';
import { type Goal, puzzle, StarRace } from './goal.js';
import { type GameName, toggleInvitation, troubleOf, updateHud } from './hud.js';
import { PlayScene, startPhaser } from './scene.js';

/** Each game's `--listen-web`, from servers.json beside the page. */
type Servers = Partial<Record<GameName, string>>;

const HUD_INTERVAL_MS = 200;

const query = new URLSearchParams(location.search);
const controls = new Controls();
const stockModule = load();
const servers = fetch('servers.json')
  .then((response) => response.json() as Promise<Servers>)
  .catch((): Servers => ({}));
let playing: { client: Client; game: GameName; goal: Goal } | null = null;
let backdrop: Backdrop | null = null;
let hudUpdatedAt = 0;

const isLinkBad = () => element('bad-link').getAttribute('aria-checked') === 'true';

function roomFor(game: GameName): string {
  if (query.get('game') === game && query.has('room')) return query.get('room') ?? '';
  // A puzzle gets a room of its own, so that its second seat stays free for the friend.
  return game === 'coop'
    ? crypto.getRandomValues(new Uint32Array(2)).reduce((name, part) => name + part.toString(36), '')
    : '';
}

async function join(game: GameName): Promise<Client> {
  // The puzzle's rules are C++, so it has a module of its own.
  const foothold = await (game === 'coop' ? load('coop.wasm') : stockModule.catch(() => load()));
  const options = {
    name: field('name').value.trim() || 'Guest',
    stickFilter: true,
    link: isLinkBad() ? ('mobile' as const) : null,
  };
  if (game === 'offline') return foothold.playOffline(options);
  const address = (await servers)[game];
  if (!address) throw new Error('this page has no server for that game');
  return foothold.connect(address, { ...options, room: roomFor(game), spectate: field('watch').checked });
}

function showMenu(trouble?: string): void {
  playing?.client.destroy();
  playing = null;
  for (const id of ['bar', 'hint', 'invitation', 'keys', 'touch']) show(id, false);
  show('menu', true);
  say('message', trouble ?? 'Pick a game.');
  element('message').classList.toggle('trouble', trouble !== undefined);
}

async function play(game: GameName): Promise<void> {
  show('menu', false);
  try {
    playing = { client: await join(game), game, goal: game === 'coop' ? puzzle : new StarRace() };
    updateHud(playing.client, game, playing.goal);
    show('bar', true);
  } catch (error) {
    showMenu(`Cannot start: ${error instanceof Error ? error.message : String(error)}.`);
  }
}

/** Once a frame. */
function advance(elapsedMs: number): Client | null {
  if (!playing) return backdrop?.advance(elapsedMs) ?? null;
  const { client, game, goal } = playing;
  client.setInput(controls.read());
  client.update();
  if (client.status === 'disconnected') {
    showMenu(troubleOf(client));
    return null;
  }
  goal.update?.(client);
  if (performance.now() - hudUpdatedAt > HUD_INTERVAL_MS) {
    hudUpdatedAt = performance.now();
    updateHud(client, game, goal);
  }
  return client;
}

function wireButtons(): void {
  element('menu').onsubmit = (event) => {
    event.preventDefault();
    void play((event.submitter as HTMLButtonElement).value as GameName);
  };
  element('leave').onclick = () => showMenu();
  element('invite').onclick = () => playing && toggleInvitation(playing.game, playing.client.info.room);
  element('bad-link').onclick = () => {
    element('bad-link').setAttribute('aria-checked', String(!isLinkBad()));
    playing?.client.setLink(isLinkBad() ? 'mobile' : null);
  };
  element('call-bot').onclick = async () => {
    const response = await fetch(`bot?room=${encodeURIComponent(playing?.client.info.room ?? '')}`, {
      method: 'POST',
    }).catch(() => null);
    say('call-bot', response?.ok ? 'Call a bot' : 'No bot is free. Try again');
  };
}

function greetInvited(): void {
  const invited = [...element('games').querySelectorAll('button')].find(({ value }) => value === query.get('game'));
  if (!invited || !query.has('room')) return;
  invited.classList.add('invited');
  // Enter in the name's field presses the first button.
  element('games').prepend(invited);
  say('message', `A friend has invited you to ${invited.querySelector('b')?.textContent ?? 'play'}.`);
}

controls.onChange = () => playing?.client.setInput(controls.read());
addEventListener('pagehide', () => showMenu());
wireButtons();
greetInvited();
startPhaser(element('stage'), new PlayScene(advance));
stockModule.then(
  (foothold) => (backdrop = new Backdrop(foothold)),
  () => undefined, // Picking a game tries again, and says what is wrong.
);
// For the browser's console, and for tests.
Object.defineProperty(window, 'client', { get: () => playing?.client ?? null });
