import { at } from '../../core/lists';
import { collectSpoils, declareVictory, startFight } from '../../dungeon/combat';
import type { Draft } from '../../dungeon/draft';
import { neighbours, type Point, samePoint, TILE, tileAt } from '../../dungeon/level';
import type { FightRules } from '../../dungeon/rule-set';
import type { DungeonState } from '../../dungeon/state';
import { spawnGroup } from './bestiary';
import { floorOf } from './catalogue';
import { FLOORS, type Group } from './content/floors';
import { GROWTH_PER_BOSS, RESTORES } from './content/numbers';
import { planFloor } from './floor-plan';
import { enriched } from './holdings';
import { beginRound, monstersAct } from './monsters-turn';
import { growParty, healParty, offerReward } from './offers';
import { choices, memberActs } from './party-turn';
import { triggerRelics } from './perform';
import { isBossFight, siteOf } from './places';
import { threats } from './threats';

export const fight: FightRules = {
  choices,
  memberActs,
  monstersAct,
  beginRound,
  threats,
  allowsUndo: true,
  mustSkip: (member) => member.level('stun') > 0,
  canFlee: (state) => !isBossFight(state),

  escaped(draft) {
    catchBreath(draft);
    const exits = neighbours(draft.state.position).filter(
      (side) => tileAt(draft.level.tiles, side) === TILE.blank,
    );
    draft.update({ position: at(exits, 0) });
  },

  prevailed(draft, spoils) {
    const site = siteOf(draft.state);
    catchBreath(draft);
    collectSpoils(draft, enriched(draft.state, spoils));
    triggerRelics(draft, 'victory');
    draft.setTile(draft.state.position, TILE.blank);
    if (site === TILE.elite) offerReward(draft);
    if (site === TILE.boss) overcomeBoss(draft);
  },
};

export function groupAt({ seed, depth }: DungeonState, point: Point): Group | undefined {
  return planFloor(seed, depth).lairs.find((lair) => samePoint(lair, point))?.group;
}

export function enterLair(draft: Draft): void {
  const floor = floorOf(draft.state);
  // A floor stored by a release with other plans still gets a fight of the right kind.
  const standIn = isBossFight(draft.state) ? floor.boss : at(floor.groups, 0);
  startFight(fight, draft, spawnGroup(groupAt(draft.state, draft.state.position) ?? standIn, floor));
}

/** Statuses and cooldowns end with the fight, and those at death's door step back from it. */
function catchBreath(draft: Draft): void {
  draft.party = draft.party.map((member) =>
    member.withStatuses({}).withCooldowns({}).withHealth(Math.max(1, member.health)),
  );
}

function overcomeBoss(draft: Draft): void {
  if (draft.state.depth === FLOORS.length - 1) {
    declareVictory(draft);
    return;
  }
  growParty(draft, GROWTH_PER_BOSS.health, GROWTH_PER_BOSS.power);
  healParty(draft, RESTORES.boss);
  draft.emit({ type: 'stronger' });
  offerReward(draft);
}
