import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the whole test run one folder, and keeps it away from the player's own games. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'crawlbrawl-tests-'));
  process.env.CRAWLBRAWL_SCRATCH = folder;
  process.env.CRAWLBRAWL_HOME = join(folder, 'home');
  // Reading these doubles the time that Node takes to start, and the game never uses the network.
  delete process.env.NODE_EXTRA_CA_CERTS;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
}
