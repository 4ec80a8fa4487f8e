import { at } from '../core/lists';
import { collectSpoils, Combat, declareVictory } from '../dungeon/combat';
import { neighbours, tileAt } from '../dungeon/level';
import type { FightRules } from '../dungeon/rule-set';
import type { OwnEvent } from './events';
import { offerLesson, offerReward } from './gains';
import { adjusted, bonusOf } from './holdings';
import { choices, memberActs } from './party-turn';
import { triggerRelics } from './perform';
import { burnTorch, isBossFight, lairAt, siteOf } from './places';
import { beginRound, losesTurn, monstersAct } from './rounds';
import { growParty, healParty, outOfFight } from './services';
import { spawnGroup } from './spawning';
import type { CampaignChange, CampaignState } from './state';
import { endangered } from './threats';
import { TILE } from './tiles';

export const fight: FightRules<CampaignState, OwnEvent> = {
  choices,
  memberActs,
  monstersAct,
  beginRound,
  losesTurn,
  endangered,
  canFlee: (state) => !isBossFight(state),
  escaped(change) {
    change.party = change.party.map(outOfFight);
    const exits = neighbours(change.current.position).filter(
      (side) => tileAt(change.level.tiles, side) === TILE.blank,
    );
    change.set({ position: at(exits, 0) });
  },
  prevailed(change, spoils) {
    const { content, position } = change.current;
    const site = siteOf(change.current);
    change.party = change.party.map(outOfFight);
    collectSpoils(change, adjusted(change.current, 'greed', spoils));
    triggerRelics(change, 'victory');
    change.setTile(position, TILE.blank);
    if (content.rotates) passTheLead(change);
    if (site === TILE.monster && content.growth) offerLesson(change, lairAt(change.current, position)?.pupil);
    if (site === TILE.elite) offerReward(change);
    if (site === TILE.boss) overcomeBoss(change);
  },
};

export const combat = new Combat(fight);

export function enterLair(change: CampaignChange): void {
  const { current } = change;
  const lair = lairAt(current, current.position);
  if (!isBossFight(current)) burnTorch(change);
  combat.start(change, spawnGroup(current, lair?.group ?? [], lair?.twist));
}

/** In percent of full health. */
export function healingAfterBoss(state: CampaignState): number {
  return state.content.afterBoss.healing + bonusOf(state, 'rest');
}

function passTheLead(change: CampaignChange): void {
  const leader = at(change.party.members, 0);
  change.party = change.party.without(leader.who).joinedBy(leader);
}

function overcomeBoss(change: CampaignChange): void {
  const { floors, afterBoss } = change.current.content;
  if (change.current.depth === floors.length - 1) return declareVictory(change);
  growParty(change, afterBoss.health, afterBoss.power);
  healParty(change, healingAfterBoss(change.current));
  change.emit({ type: 'stronger' });
  offerReward(change);
}
