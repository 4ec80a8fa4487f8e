// Which tip a person is given when, on the screen and in plain mode alike.

import type { Moment } from '../core/moment';
import { fullHealthOf, healthOf } from '../dungeon/combatant';
import type { DungeonFrame } from '../dungeon/rule-set';
import type { DungeonState } from '../dungeon/state';
import { isDungeon, isSameRound } from '../games/dungeon/game';
import type { Run } from '../storage/run';
import { saveTipsRead } from '../storage/settings';
import type { Tip } from '../text/narrator';
import { session } from './session';

/** A word has been learned once its tip was read in so many fights. */
const READINGS = 3;
const SLIP = { id: 'slip', readings: 12 };
/** In a fight on the screen, a tip has been read once it has stood through so many moves. */
const MOVES_TO_READ = 2;
/** A round that cost less than this share of the party's full health is not worth the coach's time. */
const DEAR_ROUND = 0.05;

function readingsOf(id: string): number {
  return session.settings.tipsRead[id] ?? 0;
}

interface PlayedRound {
  readonly start: Moment<DungeonFrame>;
  readonly commands: readonly string[];
}

/** The tips of one run. It gives one at a time, and each once in a fight. */
export class Tutor {
  /** The round before this one, if the coach should judge it. */
  dearRound: PlayedRound | undefined;
  /** How many moves each tip has stood through, since the last fight began or ended. */
  private readonly stood = new Map<string, number>();
  /** The first moment of the round that is being played, and how many commands came before it. */
  private round: { readonly start: Moment; readonly after: number };

  constructor(private readonly run: Run) {
    this.round = { start: run.moment, after: run.commands.length };
  }

  /** The coach's sentence on a `slip`, or else the least familiar of the tips that are new to this fight. */
  next(marked?: string, slip?: string): Tip | undefined {
    if (slip && !this.isRead(SLIP.id)) return { id: SLIP.id, text: `Coach: ${slip}` };
    return this.unlearned(marked)
      .filter(({ id }) => !this.isRead(id))
      .sort((one, other) => readingsOf(one.id) - readingsOf(other.id))[0];
  }

  /** The same for the screen, where a word of what is marked comes back whenever there is nothing new. */
  shown(marked?: string, slip?: string): Tip | undefined {
    return this.next(marked, slip) ?? this.unlearned(marked).find(({ isOnMark }) => isOnMark);
  }

  /** Counts a move that a tip has stood through. A line that was printed is read at once, and so is one on the map. */
  count({ id }: Tip, isPrinted: boolean = false): void {
    if (this.isRead(id)) return;
    const moves = isPrinted || !(this.round.start.frame.state as DungeonState).fight ? MOVES_TO_READ : 1;
    this.stood.set(id, (this.stood.get(id) ?? 0) + moves);
    if (!this.isRead(id)) return;
    const tipsRead = { ...session.settings.tipsRead, [id]: readingsOf(id) + 1 };
    session.settings = { ...session.settings, tipsRead };
    if (session.save) saveTipsRead(tipsRead);
  }

  afterTurn(): void {
    const { moment, commands: all, game } = this.run;
    const { start, after } = this.round;
    if (!isDungeon(game) || isSameRound(start.frame, moment.frame)) return;
    this.round = { start: moment, after: all.length };
    const [was, now] = [start.frame.state, moment.frame.state] as [DungeonState, DungeonState];
    if (!was.fight !== !now.fight) this.stood.clear();
    const commands = all.slice(after);
    const isWanted = session.settings.tips && !this.isRead(SLIP.id) && readingsOf(SLIP.id) < SLIP.readings;
    const isDear =
      now.fallen.length > was.fallen.length ||
      healthOf(was.party) - healthOf(now.party) >= DEAR_ROUND * fullHealthOf(was.party);
    // Only announced moves can be answered, and a round on auto was not the player's.
    const isOwn = game.engine === 'campaign' && !commands.includes('auto');
    const isJudged = was.fight && now.fight && isWanted && isDear && isOwn;
    this.dearRound = isJudged ? { start: start as Moment<DungeonFrame>, commands } : undefined;
  }

  private isRead(id: string): boolean {
    return (this.stood.get(id) ?? 0) >= MOVES_TO_READ;
  }

  private unlearned(marked: string | undefined): Tip[] {
    const { game, moment } = this.run;
    const tips = session.settings.tips ? (game.narrator.tips?.(moment.frame, marked) ?? []) : [];
    return tips
      .filter(({ id, readings = READINGS }) => readingsOf(id) < readings)
      .map((tip) => ({ ...tip, text: `Tip: ${tip.text}` }));
  }
}
