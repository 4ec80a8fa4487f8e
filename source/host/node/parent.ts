import { parentPort } from 'node:worker_threads';

/** A worker's line to the thread that started it. */
export default parentPort as unknown as MessagePort;
