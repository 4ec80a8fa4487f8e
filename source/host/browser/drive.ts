import { InputError } from '../../core/input-error';
import { showBanner } from './banner';
import { Database } from './database';

const ADVICE = 'You can play on, and History can download a game. Tap this line to hide it.';

/**
 * The page's files. They are all in memory, since the program reads and writes without waiting, and each change goes
 * on to the database and from there to the other tabs.
 */
class Drive {
  readonly contents = new Map<string, Buffer>();
  /** Undefined where the browser forbids it. */
  private database: Database | undefined;
  private readonly otherTabs = new BroadcastChannel('crawlbrawl');
  /** The files of which the database lacks a piece. The next write stores all of one. */
  private readonly unsaved = new Set<string>();
  /** How often this tab has changed each file. */
  private readonly changes = new Map<string, number>();

  async mount(): Promise<void> {
    try {
      // Without locks, two tabs could write one game.
      await navigator.locks.query();
      const database = (this.database = await Database.open());
      this.otherTabs.onmessage = ({ data }: MessageEvent<string>) => void this.refresh(data);
      for (const [path, bytes] of await database.read()) this.contents.set(path, bytes);
    } catch {
      this.database = undefined;
      showBanner(`This browser forbids the page to save, so all is lost when it closes. ${ADVICE}`);
    }
  }

  /** Cuts the file off at the offset, and adds the bytes. */
  write(path: string, offset: number, bytes: Buffer): void {
    const whole = Buffer.concat([this.contents.get(path)?.subarray(0, offset) ?? Buffer.of(), bytes]);
    this.contents.set(path, whole);
    void (this.unsaved.has(path) ? this.save(path, 0, whole) : this.save(path, offset, bytes));
  }

  remove(path: string): Promise<void> {
    this.contents.delete(path);
    return this.save(path, 0);
  }

  /** Keeps other tabs off a file, and returns the function that lets it go. */
  async lock(path: string): Promise<() => void> {
    if (!this.database) return () => undefined;
    return new Promise((resolve, reject) => {
      void navigator.locks.request(path, { ifAvailable: true }, (lock) =>
        lock
          ? new Promise<void>((release) => resolve(release))
          : reject(new InputError('this game is open in another tab')),
      );
    });
  }

  /** Takes over what another tab has made of a file. */
  async refresh(path: string): Promise<void> {
    if (!this.database) return;
    const before = this.changes.get(path);
    const bytes = (await this.database.read(path)).get(path);
    // What was read is older than what this tab has written meanwhile, or has failed to save.
    if (this.changes.get(path) !== before || this.unsaved.has(path)) return;
    if (bytes) this.contents.set(path, bytes);
    else this.contents.delete(path);
  }

  private async save(path: string, offset: number, bytes?: Buffer): Promise<void> {
    if (!this.database) return;
    this.changes.set(path, (this.changes.get(path) ?? 0) + 1);
    try {
      await this.database.write(path, offset, bytes);
      if (offset === 0 && this.unsaved.delete(path) && this.unsaved.size === 0) showBanner();
      this.otherTabs.postMessage(path);
    } catch (error) {
      const cause = (error as Error | null)?.name === 'QuotaExceededError' ? 'is full' : 'has failed';
      if (!this.unsaved.has(path))
        showBanner(`This browser's storage ${cause}, so your latest moves are not saved. ${ADVICE}`);
      this.unsaved.add(path);
    }
  }
}

export const drive = new Drive();
