import { floorOf } from '../../campaign/catalogue';
import type { CampaignEvent } from '../../campaign/events';
import type { CampaignFrame } from '../../campaign/frame';
import { placesOf, sceneAt } from '../../campaign/places';
import type { CampaignState, PhaseName } from '../../campaign/state';
import { at } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import { describeFight, describeFightChoice, describeStanding } from '../dungeon/situation';
import type { DungeonWords } from '../dungeon/words';
import { capitalised } from '../words';
import { describeMusterChoice, describeOfferChoice, describePlace, describeSkillChoice } from './choices';
import { describeChronicle } from './chronicle';
import { describeParty, explain, focusRule } from './explain';
import { describeStores, listRelics } from './goods';
import { describeDanger, describeIntent } from './intents';
import { campaignJson } from './json';
import { describeEvents } from './log';
import { statusTags } from './statuses';
import { tileNames } from './tiles';

interface PhaseWords {
  situation(frame: CampaignFrame): string[];
  choice(state: CampaignState, action: Action): string;
}

const offering: PhaseWords = {
  situation: ({ state }) => [
    `${capitalised(state.phase)}. You have ${state.party.treasure} treasure.`,
    ...describeStores(state),
  ],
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
    situation: ({ state }) => describeStanding(state, whereabouts(state), ...describeStores(state)),
    choice: (state, action) => `${describePlace(state, at(placesOf(state), indexOf(action)))}.`,
  },
  combat: {
    situation: (frame) => [
      ...describeStores(frame.state),
      ...describeFight(
        frame.state,
        (monster) => [...statusTags(monster), describeIntent(frame, monster) || `power ${monster.power}`],
        (member) => [...statusTags(member), describeDanger(frame, member.name).replace(/^(?=.)/, 'coming: ')],
      ),
    ],
    choice: (state, action) => describeFightChoice(state, action) ?? describeSkillChoice(state, action),
  },
  reward: offering,
  lesson: offering,
  event: {
    ...offering,
    situation: (frame) => [
      sceneAt(frame.state, frame.state.position)?.text ?? '',
      ...offering.situation(frame),
    ],
  },
  shop: offering,
  camp: offering,
};

export const campaignWords: DungeonWords<CampaignFrame, CampaignEvent> = {
  tiles: tileNames,
  goal: (state) => (state.content.focus ? `${state.content.goal} ${focusRule(state)}` : state.content.goal),
  triumph: ({ content }) => content.triumph,
  whereabouts,
  keepsakes: (state) => [
    ...(state.content.chronicle ? [] : listRelics(state)),
    ...(state.content.ladder ? [`Difficulty: ${state.difficulty}`] : []),
  ],
  chronicle: describeChronicle,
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
