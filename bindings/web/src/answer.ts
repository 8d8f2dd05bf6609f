// A server's side of the WebRTC negotiation. It is the same for every server but for the address, so the page writes it
// itself. server/web/identity.hpp has the other half.
import { FootholdError } from './caller.js';

const ICE_USER = 'foothold';
const ICE_PASSWORD = 'footholdisopentobrowsers';
const FINGERPRINT = '82:4D:DC:4C:05:18:02:78:06:35:FC:DB:1D:C4:76:F1:11:6B:CF:8E:91:CD:58:6F:10:A5:02:23:AD:69:E0:66';

export const MAX_MESSAGE_BYTES = 1_141;

export interface ServerAddress {
  host: string;
  port: number;
}

export function parseAddress(address: string): ServerAddress {
  const [, host, port] = /^([a-z0-9.-]{1,253}):(\d{1,5})$/i.exec(address) ?? [];
  if (host === undefined || Number(port) < 1 || Number(port) > 65_535) {
    throw new FootholdError(`${JSON.stringify(address)}: an address is HOST:PORT, and IPv6 is not supported`);
  }
  return { host: host === 'localhost' ? '127.0.0.1' : host, port: Number(port) };
}

export function answerTo(offer: string, { host, port }: ServerAddress): string {
  const section = /^a=mid:(\S+)/m.exec(offer)?.[1] ?? '0';
  return [
    'v=0',
    'o=- 1 1 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    'a=ice-lite',
    `a=group:BUNDLE ${section}`,
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    `a=mid:${section}`,
    `a=ice-ufrag:${ICE_USER}`,
    `a=ice-pwd:${ICE_PASSWORD}`,
    `a=fingerprint:sha-256 ${FINGERPRINT}`,
    'a=setup:passive',
    'a=sctp-port:5000',
    `a=max-message-size:${MAX_MESSAGE_BYTES}`,
    `a=candidate:1 1 UDP 2130706431 ${host} ${port} typ host`,
    'a=end-of-candidates',
    '',
  ].join('\r\n');
}
