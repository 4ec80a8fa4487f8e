// A run that begins at a fight of the author's choosing.

import { campaignBot } from '../../analysis/bots/campaign-bot';
import { chooseAction } from '../../analysis/bots/play';
import { rested } from '../../analysis/bots/trials';
import type { Content, Group } from '../../campaign/model/content';
import type { CampaignEvent } from '../../campaign/model/events';
import type { CampaignState } from '../../campaign/model/state';
import { type CampaignFrame, campaignFrame, campaignRules, enterChosenFight } from '../../campaign/rules';
import { SeededDice } from '../../core/dice';
import { PLAY_LIMITS } from '../../core/limits';
import type { Moment } from '../../core/moment';
import { reduceDungeon } from '../../dungeon/rule-set';
import { isOver } from '../../dungeon/state';

/**
 * The party is what a run would have made of it by then: a bot walks it down the floors above, where the monsters
 * are harmless, and picks its lessons and relics. Undefined if even so it does not get there.
 */
export function momentAtFight(
  start: CampaignState,
  depth: number,
  group: Group,
): Moment<CampaignFrame, CampaignEvent> | undefined {
  const { content } = start;
  const dice = SeededDice.from(start.seed);
  let state: CampaignState = { ...start, content: harmless(content), difficulty: 0 };
  for (let actions = 0; state.depth < depth || state.phase !== 'explore'; actions++) {
    if (isOver(state) || actions >= PLAY_LIMITS.botActions) return undefined;
    state = reduceDungeon(campaignRules, state, chooseAction(campaignBot, state, 'tactical', dice)).state;
  }
  const fight = enterChosenFight(
    { ...rested(state), content, difficulty: start.difficulty, deeds: {} },
    group,
  );
  return { command: null, events: [{ type: 'started' }, ...fight.events], frame: campaignFrame(fight.state) };
}

/** Health stays as it is, since the floors' groups are drawn by it. */
function harmless(content: Content): Content {
  const moves = [{ name: 'Wait', aim: 'self', effects: [] }] as const;
  return {
    ...content,
    monsters: content.monsters.map((kind) => ({ ...kind, traits: {}, moves })),
    floors: content.floors.map((floor) => ({ ...floor, toughness: 0.1, ferocity: 0 })),
  };
}
