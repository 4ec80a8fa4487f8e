import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Connection, Network } from '../network';

const SECRET = { bytes: 16, letters: 25 };

export const tcp: Network = {
  async listen(address, onCall) {
    const server = createServer((socket) => onCall(connectionOf(socket))).listen(address);
    await once(server, 'listening');
    // A call that could not be taken is the caller's loss, and not the game's.
    server.on('error', () => undefined);
    return { port: (server.address() as AddressInfo).port, close: () => void server.close() };
  },
  call: (address) => connectionOf(connect(address)),
  addresses: () =>
    Object.values(networkInterfaces())
      .flatMap((each) => each ?? [])
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => address),
  newSecret: () =>
    BigInt(`0x${randomBytes(SECRET.bytes).toString('hex')}`)
      .toString(36)
      .padStart(SECRET.letters, '0'),
  isSameSecret: (one, other) => timingSafeEqual(digestOf(one), digestOf(other)),
};

function connectionOf(socket: Socket): Connection {
  return {
    open: ({ onData, onClose }) =>
      void socket
        .setNoDelay()
        .on('data', onData)
        .on('error', onClose)
        .on('close', () => onClose()),
    write: (text) => void socket.write(text),
    close: () => void socket.destroy(),
  };
}

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
