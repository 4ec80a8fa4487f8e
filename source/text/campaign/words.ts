import { floorOf } from '../../campaign/catalogue';
import type { CampaignEvent } from '../../campaign/events';
import type { CampaignFrame } from '../../campaign/frame';
import { placesOf } from '../../campaign/places';
import type { CampaignState, PhaseName } from '../../campaign/state';
import { at } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import { describeFight, describeFightChoice, describeStanding } from '../dungeon/situation';
import type { DungeonWords } from '../dungeon/words';
import { capitalised } from '../words';
import { describeMusterChoice, describeOfferChoice, describePlace, describeSkillChoice } from './choices';
import { describeParty, explain } from './explain';
import { heldRelics } from './goods';
import { describeDanger, describeIntent } from './intents';
import { campaignJson } from './json';
import { describeEvents } from './log';
import { statusTags } from './statuses';
import { TILE_NAMES } from './tiles';

interface PhaseWords {
  situation(frame: CampaignFrame): string[];
  choice(state: CampaignState, action: Action): string;
}

const offering: PhaseWords = {
  situation: ({ state }) => [`${capitalised(state.phase)}. You have ${state.party.treasure} treasure.`],
  choice: describeOfferChoice,
};

const PHASES: Readonly<Record<PhaseName, PhaseWords>> = {
  muster: {
    situation: ({ state: { party } }) => [
      `Choose five. The party, in the order it acts: ${party.members.map(({ name }) => name).join(', ') || 'nobody'}.`,
    ],
    choice: describeMusterChoice,
  },
  explore: {
    situation: ({ state }) => describeStanding(state, whereabouts(state)),
    choice: (state, action) => `${describePlace(state, at(placesOf(state), indexOf(action)))}.`,
  },
  combat: {
    situation: (frame) =>
      describeFight(
        frame.state,
        (monster) => [...statusTags(monster), describeIntent(frame, monster) || `power ${monster.power}`],
        (member) => [...statusTags(member), describeDanger(frame, member.name).replace(/^(?=.)/, 'coming: ')],
      ),
    choice: (state, action) => describeFightChoice(state, action) ?? describeSkillChoice(state, action),
  },
  reward: offering,
  shop: offering,
  camp: offering,
};

export const campaignWords: DungeonWords<CampaignFrame, CampaignEvent> = {
  tiles: TILE_NAMES,
  goal: ({ content }) => content.goal,
  triumph: ({ content }) => content.triumph,
  whereabouts,
  keepsakes: (state) =>
    state.relics.length > 0
      ? [
          `Relics: ${heldRelics(state)
            .map(({ name }) => name)
            .join(', ')}.`,
        ]
      : [],
  log: describeEvents,
  party: describeParty,
  explain,
  situation: (frame) => PHASES[frame.state.phase as PhaseName].situation(frame),
  choice: (state, action) => PHASES[state.phase as PhaseName].choice(state, action),
  // Leaving is a shop's default, but the wares keep their numbers.
  numbered: ({ phase }, actions) => (phase === 'shop' ? [...actions.slice(1), at(actions, 0)] : actions),
  json: campaignJson,
};

function whereabouts(state: CampaignState): string {
  return `Floor ${state.depth + 1} of ${state.content.floors.length}, ${floorOf(state).name}`;
}
