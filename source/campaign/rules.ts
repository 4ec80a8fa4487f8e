import { SeededDice } from '../core/dice';
import { sum } from '../core/lists';
import type { RuleSet } from '../dungeon/rule-set';
import { setOut } from '../dungeon/state';
import { chronicled } from './chronicle';
import type { Content } from './content';
import type { OwnEvent } from './events';
import { combat, fight } from './fight';
import { planFloor } from './floor-plan';
import { explore } from './map';
import { enlist, muster } from './muster';
import { camp, choice, shop } from './offers';
import type { CampaignPhase, CampaignState } from './state';
import { undoable, withRewind } from './undo';

const fighting: CampaignPhase = undoable(chronicled(combat));

export const PHASES = {
  muster,
  explore: chronicled(explore),
  combat: fighting,
  reward: choice,
  lesson: choice,
  event: choice,
  shop,
  camp,
};

/** The rules of every campaign. Which one it is lies in the state's `content` alone. */
export const campaignRules: RuleSet<CampaignState, OwnEvent> = {
  phases: PHASES,
  fight,
  settle: withRewind,
  score: ({ content: { score }, party, fightsWon }) =>
    score.fight * fightsWon +
    score.treasure * party.treasure +
    score.health * sum(party.members, (member) => member.health),
};

export function startCampaign(content: Content, seed: string, difficulty: number = 0): CampaignState {
  const { level, entrance, lairs, sites } = planFloor(content, seed, 0);
  return {
    seed,
    rules: content.id,
    phase: 'muster',
    levels: [level],
    position: entrance,
    ...setOut(content.defaultParty.map((id) => enlist(content, id))),
    dice: SeededDice.from(seed).state,
    lairs,
    sites,
    difficulty,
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
