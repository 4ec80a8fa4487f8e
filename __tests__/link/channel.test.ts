import { afterEach, expect, jest, test } from '@jest/globals';
import { LINK_LIMITS } from '../../source/core/limits';
import { Channel } from '../../source/link/channel';
import { guestMessage } from '../../source/link/messages';

afterEach(() => void jest.useRealTimers());

function channelWithPeer() {
  jest.useFakeTimers();
  const peer = { heard: [], lost: [], send: undefined };
  const connection = {
    open: ({ onData }) => void (peer.send = (bytes) => onData(Buffer.from(bytes))),
    write: () => undefined,
    close: () => undefined,
  };
  new Channel(connection, {
    schema: guestMessage,
    longest: LINK_LIMITS.guestBytes,
    onMessage: (message) => peer.heard.push(message),
    onLost: (reason) => peer.lost.push(reason),
  });
  return peer;
}

test('a message may come a byte at a time, and beats keep the link up until they stop', () => {
  const peer = channelWithPeer();
  for (const byte of Buffer.from('{"type":"move","command":"Bjørn"}\n')) peer.send([byte]);
  for (let beat = 0; beat < 3; beat++) {
    jest.advanceTimersByTime(LINK_LIMITS.silenceMs - 1);
    peer.send('\n');
  }
  expect(peer).toMatchObject({ heard: [{ type: 'move', command: 'Bjørn' }], lost: [] });
  jest.advanceTimersByTime(LINK_LIMITS.silenceMs);
  expect(peer.lost).toEqual(['it does not answer']);
});

test.each(['', '\n', '{'])('a caller that only ever sends %j is dropped in time', (bytes) => {
  const peer = channelWithPeer();
  for (let third = 0; third < 3; third++) {
    peer.send(bytes);
    jest.advanceTimersByTime(LINK_LIMITS.silenceMs / 3);
  }
  expect(peer.lost).toEqual(['it does not answer']);
});
