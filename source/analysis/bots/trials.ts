// Trial fights: how master finds out what a fight will cost, and what a relic or a lesson is good for.

import { spawnGroup } from '../../campaign/fight/spawning';
import { arrive } from '../../campaign/map/exploring';
import { bossLair } from '../../campaign/map/places';
import type { Content } from '../../campaign/model/content';
import { type CampaignChange, type CampaignState, isSealed, type Lair } from '../../campaign/model/state';
import { campaignFight } from '../../campaign/rules';
import { SeededDice } from '../../core/dice';
import { at, remember } from '../../core/lists';
import { Change, withOwnDice } from '../../dungeon/change';
import { healthOf } from '../../dungeon/combatant';
import { TILE, tileAt } from '../../dungeon/level';
import type { Bot } from './play';
import { playFight, standingOf, withoutRewards } from './playout';

/** A group to try the party against, on its floor. */
export interface Opponent {
  readonly floor: Pick<CampaignState, 'depth' | 'levels'>;
  readonly lair: Lair;
}

export interface TrialResult {
  /** The health that the party lost. */
  readonly health: number;
  readonly fallen: number;
  /** The same with the fallen, the scars and any monsters left standing counted in. */
  readonly loss: number;
}

const trials = new WeakMap<Content, Map<string, TrialResult>>();
const MOST_TRIALS_KEPT = 200;

export function opponentAt({ depth, levels }: CampaignState, lair: Lair): Opponent {
  return { floor: { depth, levels }, lair };
}

/** The groups that a floor might have, its boss first. */
export function opponentsOnFloor(state: CampaignState, depth: number, draw: number): Opponent[] {
  const change: CampaignChange = new Change({ ...state, seed: `${state.fightsWon}/${draw}` });
  arrive(change, Math.min(depth, state.content.floors.length - 1));
  const ahead = change.current;
  return [TILE.boss, TILE.elite, TILE.monster].flatMap((tile) =>
    ahead.lairs
      .filter((lair) => tileAt(change.level.tiles, lair) === tile)
      .map((lair) => opponentAt(ahead, lair)),
  );
}

/** A trial of the party at full health, played quickly. Trials with the same `luck` have the same dice. */
export function tryFight(
  bot: Bot<CampaignState>,
  state: CampaignState,
  opponent: Opponent,
  luck: number = 0,
): TrialResult {
  const { content, difficulty, relics, learned, focus, party } = state;
  const { floor, lair } = opponent;
  const kept = remember(trials, content, () => new Map<string, TrialResult>());
  if (kept.size > MOST_TRIALS_KEPT) kept.clear();
  // All that a trial reads, so that a kept result is the one that would be worked out again.
  const key = JSON.stringify([
    [difficulty, relics, learned, focus, luck],
    party.members.map(({ kind, maxHealth, power }) => [kind, maxHealth, power]),
    [floor.depth, tileAt(at(floor.levels, floor.depth).tiles, lair), lair.group, lair.twist],
  ]);
  return remember(kept, key, () => fightOnCopy(bot, rested(state), opponent, luck, 1));
}

/** A trial of the party as it stands, with its wounds. */
export function fightOnCopy(
  bot: Bot<CampaignState>,
  state: CampaignState,
  { floor, lair }: Opponent,
  luck: number,
  width: number,
): TrialResult {
  const atLair = { ...state, ...floor, position: lair, dice: SeededDice.from(`trial/${luck}`).state };
  const { current } = withOwnDice(atLair, (change: CampaignChange) =>
    withoutRewards(campaignFight).start(change, spawnGroup(atLair, lair.group, lair.twist)),
  );
  const end = playFight(bot, current, width);
  return {
    health: healthOf(state.party) - healthOf(end.party),
    fallen: state.party.size - end.party.size,
    loss: Math.max(0, standingOf(state.party, []) - standingOf(end.party, end.monsters)),
  };
}

export function rested(state: CampaignState): CampaignState {
  return { ...state, party: state.party.map((member) => member.withHealth(member.maxHealth)) };
}

/** The boss that is to come, and then groups such as its floor has, the elites first. */
export function sparringPartners(state: CampaignState, draw: number, count: number): Opponent[] {
  const boss = bossLair(state);
  const groups = opponentsOnFloor(state, state.depth + (isSealed(state) ? 0 : 1), draw);
  return (boss ? groups.with(0, opponentAt(state, boss)) : groups).slice(0, count);
}
