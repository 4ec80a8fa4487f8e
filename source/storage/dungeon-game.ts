import { type Action, formatAction } from '../dungeon/actions';
import type { DungeonEvent } from '../dungeon/events';
import { type Frame, frameOf } from '../dungeon/frame';
import type { Outcome } from '../dungeon/reducer';
import type { RuleSet, Setup } from '../dungeon/rule-set';
import type { End } from './format';
import { Journal } from './journal';
import { diff } from './patch';

/** The game just after an action, or at its start, where `action` is null. */
export interface Moment {
  readonly action: string | null;
  readonly events: readonly DungeonEvent[];
  readonly frame: Frame;
}

export interface DungeonGame {
  readonly rules: RuleSet;
  /** All that has happened before play starts or resumes; never empty. */
  readonly moments: readonly Moment[];
  readonly journal: Journal;
}

export function startDungeon(rules: RuleSet, setup: Setup, save: boolean): DungeonGame {
  const journal = save ? Journal.create({ game: 'dungeon', rules: rules.id, ...setup }) : Journal.none();
  const opening = openingMoment(rules, setup);
  recordMoment({ rules, journal }, undefined, opening);
  return { rules, moments: [opening], journal };
}

/** Attacks are most of a file, so they are stored without their field names. */
export function packEvent(event: DungeonEvent): unknown {
  if (event.type !== 'attack') return event;
  const { side, attacker, target, hit, damage, blocked } = event;
  return [side, attacker, target, hit, damage, ...(blocked === undefined ? [] : [blocked])];
}

export function openingMoment(rules: RuleSet, setup: Setup): Moment {
  return { action: null, events: [{ type: 'started' }], frame: frameOf(rules, rules.start(setup)) };
}

/** Takes what the reducer gave, and has it on disk before anyone can show it. */
export function recordOutcome(
  game: Omit<DungeonGame, 'moments'>,
  previous: Frame,
  action: Action,
  { state, events }: Outcome,
): Moment {
  const moment = { action: formatAction(action), events, frame: frameOf(game.rules, state) };
  recordMoment(game, previous, moment);
  return moment;
}

export function recordMoment(
  { rules, journal }: Omit<DungeonGame, 'moments'>,
  previous: Frame | undefined,
  moment: Moment,
): void {
  const { action, events, frame } = moment;
  const { phase } = frame.state;
  const end: End | undefined =
    phase === 'won' || phase === 'lost' ? { result: phase, score: rules.score(frame.state) } : undefined;
  journal.append({ action, events: events.map(packEvent), patch: diff(previous, frame) }, end);
}
