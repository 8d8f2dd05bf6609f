// What is written over the game: the connection's state, hints, and the invitation.
import type { Client } from 'foothold';

import { element, field, say, show } from './dom.js';

export type GameName = 'playground' | 'coop' | 'offline';

/** By the stage in the room's data, which the sample's C++ advances. */
const COOP_HINTS = [
  "Jump from your friend's head, then stand on the plate",
  'Push the crate together',
  'Hold a plate for your friend, and meet at the exit',
  'Solved!',
];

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

export function updateHud(client: Client, game: GameName): void {
  const { status, degraded, draining } = client.info;
  const isIn = status === 'playing' || status === 'watching';
  say('state', stateOf(client, game));
  element('lamp').classList.toggle('poor', !isIn || degraded || draining);
  show('invite', game !== 'offline');
  field('invite').disabled = !isIn;
  show('keys', status === 'playing');
  show('touch', status === 'playing' || status === 'reconnecting');

  const isWaiting = client.roomPlayers().length < 2;
  show('hint', game === 'coop' && isIn);
  show('call-bot', isWaiting);
  if (game !== 'coop') return;
  say('hint-text', isWaiting ? 'This takes two. Invite a friend, or' : (COOP_HINTS[client.roomData()?.[0] ?? 0] ?? ''));
}

export async function toggleInvitation(game: GameName, room: string): Promise<void> {
  const link = new URL(`?${new URLSearchParams({ game, room }).toString()}`, location.href).href;
  const isOpening = element('invitation').hidden;
  show('invitation', isOpening);
  if (!isOpening) return;
  field('link').value = link;
  field('link').select();
  say('link-label', 'Send this link to a friend');
  try {
    await navigator.clipboard.writeText(link);
    say('link-label', 'Copied. Send this link to a friend');
  } catch {
    // A page without HTTPS has no clipboard, and the link is selected for that case.
  }
}
