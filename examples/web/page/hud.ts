// What is written over the game: the connection's state, hints, and the invitation.
import type { Client } from 'foothold';

import { element, field, say, show } from './dom.js';
import { type Goal, isAlone } from './goal.js';

export type GameName = 'playground' | 'coop' | 'offline';

const isLoopback = () => ['127.0.0.1', 'localhost'].includes(location.hostname);

function stateOf(client: Client, game: GameName): string {
  const { status, degraded, draining, downloadProgress } = client.info;
  if (status === 'connecting')
    return downloadProgress > 0 ? `Loading… ${Math.round(downloadProgress * 100)}%` : 'Connecting…';
  if (status === 'reconnecting') return 'Connection lost. Trying again…';
  if (degraded) return 'Poor connection';
  if (draining) return 'The server will stop soon';
  const roundTrip = `${Math.round(client.stats().roundTrip)} ms`;
  if (game === 'offline') return `Offline · ${roundTrip}`;
  const count = client.roomPlayers().length;
  return `${status === 'watching' ? 'Watching' : 'Online'} · ${roundTrip} · ${count} ${count === 1 ? 'player' : 'players'}`;
}

export function updateHud(client: Client, game: GameName, goal: Goal): void {
  const { status, degraded, draining } = client.info;
  const isIn = status === 'playing' || status === 'watching';
  say('state', stateOf(client, game));
  element('lamp').classList.toggle('poor', !isIn || degraded || draining);
  show('invite', game !== 'offline');
  field('invite').disabled = !isIn;
  show('keys', status === 'playing');
  show('touch', status === 'playing' || status === 'reconnecting');
  // The puzzle has no dash and no wall moves.
  document.body.classList.toggle('puzzle', game === 'coop');

  const hint = isIn ? goal.hint(client) : '';
  say('hint-text', hint);
  show('hint', hint !== '');
  show('call-bot', game === 'coop' && isAlone(client));
}

/** Why a client has ended, for the menu. */
export function troubleOf(client: Client): string {
  // Firefox keeps WebRTC off loopback.
  const isOwnMachineInFirefox = isLoopback() && navigator.userAgent.includes('Firefox');
  const advice =
    client.info.reason === 'unreachable' && isOwnMachineInFirefox
      ? 'For Firefox, start the demo with --host and your address on the network.'
      : 'Pick a game to try again.';
  return `Disconnected: ${client.explanation}. ${advice}`;
}

export async function toggleInvitation(game: GameName, room: string): Promise<void> {
  const link = new URL(`?${new URLSearchParams({ game, room }).toString()}`, location.href).href;
  const isOpening = element('invitation').hidden;
  show('invitation', isOpening);
  if (!isOpening) return;
  field('link').value = link;
  field('link').select();
  const use = isLoopback() ? 'Open this link in another window of this machine' : 'Send this link to a friend';
  say('link-label', use);
  try {
    await navigator.clipboard.writeText(link);
    say('link-label', `Copied. ${use}`);
  } catch {
    // A page without HTTPS has no clipboard, and the link is selected for that case.
  }
}
