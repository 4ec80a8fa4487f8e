import { SeededDice } from '../core/dice';
import { at } from '../core/lists';
import type { Frame } from '../core/moment';
import { withOwnDice } from '../dungeon/change';
import { collectSpoils, Combat, declareVictory } from '../dungeon/combat';
import { healthOf } from '../dungeon/combatant';
import { neighbours, TILE, tileAt } from '../dungeon/level';
import { type ActionResult, type FightRules, frameOf, type RuleSet } from '../dungeon/rule-set';
import { currentLevel, freshRun } from '../dungeon/state';
import { chronicled } from './fight/chronicle';
import { triggerRelics } from './fight/effects';
import { endangered, namedThreats, type Threat } from './fight/forecast';
import { spawnGroup } from './fight/spawning';
import { beginRound, losesTurn, memberActs, memberChoices, monstersAct } from './fight/turns';
import { undoable, withRewind } from './fight/undo';
import { exploringFloor } from './map/exploring';
import { planFloor } from './map/floor-plan';
import { reveal } from './map/fog';
import { burnTorch, lairAt } from './map/places';
import { bossesOn, type Content, type Group } from './model/content';
import type { OwnEvent } from './model/events';
import { adjusted, healingAfterBoss } from './model/relics';
import {
  type CampaignChange,
  type CampaignPhase,
  type CampaignState,
  floorOf,
  isBossFight,
  isLastFloor,
  type PhaseName,
  tileUnderParty,
} from './model/state';
import { enlist, muster } from './muster';
import {
  growParty,
  healParty,
  offerLesson,
  offerReward,
  offerStarterRelic,
  outOfFight,
} from './rewards/goods';
import { camping, choosing, enterMapEvent, enterShop, makeCamp, shopping } from './rewards/offers';

export const campaignFight: FightRules<CampaignState, OwnEvent> = {
  choices: memberChoices,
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
    change.set({ position: change.current.cameFrom ?? exits[0] ?? change.current.position });
  },
  prevailed(change, spoils) {
    const { content, position } = change.current;
    const tile = tileUnderParty(change.current);
    change.party = change.party.map(outOfFight);
    collectSpoils(change, adjusted(change.current, 'greed', spoils));
    triggerRelics(change, 'victory');
    change.setTile(position, tile === TILE.boss && content.route ? TILE.stairs : TILE.blank);
    if (content.rotates) passTheLead(change);
    const lair = lairAt(change.current, position);
    if (lair?.isOpening) offerStarterRelic(change);
    else if (tile === TILE.monster && content.growth) offerLesson(change, lair?.pupil);
    if (tile === TILE.elite) offerReward(change);
    if (tile === TILE.boss) overcomeBoss(change);
  },
};

const combat = new Combat(campaignFight);

function enterLair(change: CampaignChange): void {
  const { current } = change;
  const lair = lairAt(current, current.position);
  if (!isBossFight(current)) burnTorch(change);
  combat.start(change, spawnGroup(current, lair?.group ?? [], lair?.twist));
}

/** A fight on demand, for trying content out. With a boss in it, it takes the place of the floor's boss. */
export function enterChosenFight(state: CampaignState, group: Group): ActionResult<CampaignState, OwnEvent> {
  const isBoss = bossesOn(floorOf(state)).includes(at(group, 0));
  const lair = isBoss && state.lairs.find((each) => tileAt(currentLevel(state).tiles, each) === TILE.boss);
  const { current, events } = withOwnDice(state, (change: CampaignChange) => {
    if (lair) {
      const lairs = state.lairs.map((each) => (each === lair ? { ...lair, group } : each));
      change.set({ position: { x: lair.x, y: lair.y }, lairs });
      if (!state.content.route) reveal(change);
    }
    combat.start(change, spawnGroup(change.current, group));
  });
  return { state: current, events };
}

function passTheLead(change: CampaignChange): void {
  const leader = at(change.party.members, 0);
  change.party = change.party.without(leader.who).joinedBy(leader);
}

function overcomeBoss(change: CampaignChange): void {
  const { afterBoss } = change.current.content;
  if (isLastFloor(change.current)) return declareVictory(change);
  growParty(change, afterBoss.health, afterBoss.power);
  healParty(change, healingAfterBoss(change.current));
  change.emit({ type: 'stronger' });
  offerReward(change);
}

const explore = exploringFloor({
  [TILE.monster]: enterLair,
  [TILE.elite]: enterLair,
  [TILE.boss]: enterLair,
  [TILE.camp]: makeCamp,
  [TILE.shop]: enterShop,
  [TILE.event]: enterMapEvent,
});

export const PHASES: Readonly<Record<PhaseName, CampaignPhase>> = {
  muster,
  explore: chronicled(explore),
  combat: undoable(chronicled(combat)),
  reward: choosing,
  lesson: choosing,
  event: choosing,
  shop: shopping,
  camp: camping,
};

/** The rules of every campaign. Which one it is lies in the state's `content` alone. */
export const campaignRules: RuleSet<CampaignState, OwnEvent> = {
  phases: PHASES,
  fight: campaignFight,
  settle: withRewind,
  score: ({ content: { score }, party, fightsWon }) =>
    score.fight * fightsWon + score.treasure * party.treasure + score.health * healthOf(party),
};

export function startCampaign(
  content: Content,
  seed: string,
  difficulty: number = 0,
  party: readonly string[] = content.defaultParty,
): CampaignState {
  const { level, entrance, lairs, sites } = planFloor(content, seed, 0);
  return {
    seed,
    rules: content.id,
    phase: 'muster',
    levels: [level],
    position: entrance,
    ...freshRun(party.map((id) => enlist(content, id))),
    dice: SeededDice.from(seed).state,
    lairs,
    sites,
    difficulty: Math.min(difficulty, content.ladder?.length ?? 0),
    focus: content.focus?.start ?? 0,
    torches: 0,
    learned: [],
    deeds: {},
    relics: [],
    pool: content.relics.map((relic) => relic.id),
    offers: [],
    stock: null,
    rewind: null,
    content,
  };
}

export interface CampaignFrame extends Frame<CampaignState> {
  readonly threats: readonly Threat<string, string>[];
}

export function campaignFrame(state: CampaignState): CampaignFrame {
  return { ...frameOf(campaignRules, state), threats: namedThreats(state) };
}
