import { mapEventAt, type Place, placesOf } from '../../campaign/map/places';
import type { CampaignEvent } from '../../campaign/model/events';
import { hasFocus, keepsChronicle } from '../../campaign/model/features';
import { type CampaignState, floorOf } from '../../campaign/model/state';
import type { CampaignFrame } from '../../campaign/rules';
import { at } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import type { DungeonWords } from '../dungeon/words';
import { capitalised } from '../words';
import { describeMusterChoice, describeOfferChoice, describePlace, skillMove } from './choices';
import { describeChronicle } from './chronicle';
import { statusTags } from './effects';
import { describeParty, explain, focusRule } from './explain';
import { describeSupplies, listRelics, suppliesOf } from './goods';
import { describeDanger, describeIntent } from './intents';
import { campaignJson } from './json';
import { doubtAbout } from './leaving';
import { describeEvents } from './log';
import { tileNames } from './tiles';

const ALARMS: Readonly<Record<string, string>> = {
  door: "is about to be at death's door!",
  DIES: 'is about to die!',
};

export const campaignWords: DungeonWords<CampaignFrame, CampaignEvent> = {
  tiles: tileNames,
  goal: (state) =>
    hasFocus(state.content) ? `${state.content.goal} ${focusRule(state)}` : state.content.goal,
  idea: ({ content }) =>
    hasFocus(content)
      ? 'Attacks earn focus and skills spend it: save it for the blow that counts.'
      : 'Monsters announce their next move: kill, stun or block the worst first.',
  triumph: ({ content }) => content.triumph,
  whereabouts,
  endingLines: (state) => [
    ...(keepsChronicle(state.content) ? [] : listRelics(state)),
    ...(state.content.ladder ? [`Difficulty: ${state.difficulty}`] : []),
  ],
  chronicle: describeChronicle,
  log: describeEvents,
  party: describeParty,
  explain,
  supplies: suppliesOf,
  aboutMonster: (frame, monster) => ({
    tags: statusTags(monster),
    outlook: describeIntent(frame, monster) || `power ${monster.power}`,
  }),
  aboutMember(frame, member) {
    const danger = describeDanger(frame, member.name);
    const alarm = ALARMS[danger];
    return {
      tags: statusTags(member),
      outlook: danger && `coming: ${danger}`,
      alarm: alarm && `${member.name} ${alarm}`,
    };
  },
  move: skillMove,
  situation,
  choice(state, action) {
    if (state.phase === 'explore') return `${describePlace(state, placeFor(state, action))}.`;
    return state.phase === 'muster'
      ? describeMusterChoice(state, action)
      : describeOfferChoice(state, action);
  },
  warning: (state, action) => doubtAbout(state, placeFor(state, action))?.text,
  // Leaving is a shop's default, but the wares keep their numbers.
  numbered: ({ phase }, actions) => (phase === 'shop' ? [...actions.slice(1), at(actions, 0)] : actions),
  json: campaignJson,
};

function situation({ state }: CampaignFrame): string[] {
  const { phase, party, position } = state;
  if (phase === 'muster')
    return [
      `Choose five. The party, in the order it acts: ${party.members.map(({ name }) => name).join(', ') || 'nobody'}.`,
    ];
  return [
    ...(phase === 'event' ? [mapEventAt(state, position)?.text ?? ''] : []),
    `${capitalised(phase)}. You have ${party.treasure} treasure.`,
    ...describeSupplies(state),
  ];
}

function placeFor(state: CampaignState, action: Action): Place {
  return at(placesOf(state), indexOf(action));
}

function whereabouts(state: CampaignState): string {
  return `Floor ${state.depth + 1} of ${state.content.floors.length}, ${floorOf(state).name}`;
}
