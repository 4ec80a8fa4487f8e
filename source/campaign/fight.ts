import { at } from '../core/lists';
import { collectSpoils, Combat, declareVictory } from '../dungeon/combat';
import { neighbours, tileAt } from '../dungeon/level';
import type { FightRules } from '../dungeon/rule-set';
import type { OwnEvent } from './events';
import { enriched } from './holdings';
import { offerReward } from './offers';
import { choices, memberActs } from './party-turn';
import { triggerRelics } from './perform';
import { groupAt, isBossFight, siteOf } from './places';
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
    const site = siteOf(change.current);
    change.party = change.party.map(outOfFight);
    collectSpoils(change, enriched(change.current, spoils));
    triggerRelics(change, 'victory');
    change.setTile(change.current.position, TILE.blank);
    if (site === TILE.elite) offerReward(change);
    if (site === TILE.boss) overcomeBoss(change);
  },
};

export const combat = new Combat(fight);

export function enterLair(change: CampaignChange): void {
  const { current } = change;
  combat.start(change, spawnGroup(current, groupAt(current, current.position) ?? []));
}

function overcomeBoss(change: CampaignChange): void {
  const { floors, afterBoss } = change.current.content;
  if (change.current.depth === floors.length - 1) return declareVictory(change);
  growParty(change, afterBoss.health, afterBoss.power);
  healParty(change, afterBoss.healing);
  change.emit({ type: 'stronger' });
  offerReward(change);
}
