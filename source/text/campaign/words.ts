import { type Forecast, forecastOf } from '../../campaign/fight/forecast';
import { mapEventAt, placesOf } from '../../campaign/map/places';
import { waysOn } from '../../campaign/map/route';
import type { Foe } from '../../campaign/model/bodies';
import type { CampaignEvent } from '../../campaign/model/events';
import { hasFocus, hasRoutes, keepsChronicle, keepsFirstWording } from '../../campaign/model/features';
import { type CampaignState, floorOf } from '../../campaign/model/state';
import { wayBackToShop } from '../../campaign/rewards/offers';
import type { CampaignFrame } from '../../campaign/rules';
import { at, remember } from '../../core/lists';
import { indexOf } from '../../dungeon/actions';
import type { DungeonWords, Remarks } from '../dungeon/words';
import { capitalised } from '../words';
import { describeMusterChoice, describeOfferChoice, describePlace, partySizeInWords } from './choices';
import { describeChronicle, rankCredits } from './chronicle';
import { confirmationOf } from './confirmations';
import { statusTags } from './effects';
import { describeParty, explain, focusRule } from './explain';
import { listRelics, suppliesOf } from './goods';
import { describeCountdown, describeDanger, describeIntent, describePlan } from './intents';
import { campaignJson } from './json';
import { describeEvents } from './log';
import { describeSkillChoice } from './preview';
import { describeRooms, describeWalk } from './route';
import { tileNames } from './tiles';
import { fightTips, routeTips } from './tips';

const ALARMS: Readonly<Record<string, string>> = {
  door: "is about to be at death's door!",
  DIES: 'is about to die!',
};

// Every combatant's line asks for the forecast of its frame.
const forecasts = new WeakMap<CampaignFrame, Forecast>();

export const campaignWords: DungeonWords<CampaignFrame, CampaignEvent> = {
  tiles: tileNames,
  goal: (state) =>
    hasFocus(state.content) ? `${state.content.goal} ${focusRule(state)}` : state.content.goal,
  idea: ({ content }) =>
    hasFocus(content)
      ? 'Attacks earn focus and skills spend it: save it for the blow that counts.'
      : 'Monsters announce their next move: kill, stun or block the worst first.',
  tips: (state, marked) => (state.fight ? fightTips(state, marked) : routeTips(state, marked)),
  triumph: ({ content }) => content.triumph,
  whereabouts,
  endingLines: (state) => [
    ...(keepsChronicle(state.content) ? [] : listRelics(state)),
    ...(state.content.ladder ? [`Difficulty: ${state.difficulty}`] : []),
  ],
  chronicle: describeChronicle,
  credits: rankCredits,
  log: describeEvents,
  party: describeParty,
  explain,
  supplies,
  surroundings: (state) => (hasRoutes(state.content) ? describeRooms(state) : undefined),
  countdown: describeCountdown,
  aboutMonster,
  aboutMember(frame, member) {
    const danger = describeDanger(forecastAt(frame), member.who);
    const alarm = ALARMS[danger];
    return {
      tags: statusTags(member),
      outlook: danger && `coming: ${danger}`,
      alarm: alarm && `${member.name} ${alarm}`,
    };
  },
  move: describeSkillChoice,
  situation,
  choice(state, action) {
    if (state.phase === 'explore' && hasRoutes(state.content))
      return describeWalk(state, at(waysOn(state), indexOf(action)));
    if (state.phase === 'explore') return `${describePlace(state, at(placesOf(state), indexOf(action)))}.`;
    return state.phase === 'muster'
      ? describeMusterChoice(state, action)
      : describeOfferChoice(state, action);
  },
  confirmation: confirmationOf,
  followUp: wayBackToShop,
  // Leaving is a shop's default, but the wares keep their numbers.
  numbered: ({ phase }, actions) => (phase === 'shop' ? [...actions.slice(1), at(actions, 0)] : actions),
  json: campaignJson,
  forPipes: {
    chronicle: (state) => describeChronicle(state, true),
    explain: (state) => explain(state, true),
    aboutMonster: (frame, monster) => aboutMonster(frame, monster, true),
  },
  forScripts: {
    supplies: (state) => (keepsFirstWording(state.content) ? suppliesOf(state) : supplies(state)),
    aboutMonster: (frame, monster) =>
      remarksOn(monster, describeIntent(frame.state, forecastAt(frame), monster), true),
    move: (state, action) => describeSkillChoice(state, action, true),
  },
};

function situation({ state }: CampaignFrame): string[] {
  const { phase, party, position } = state;
  if (phase === 'muster')
    return [
      `Choose ${partySizeInWords(state.content)}. The party, in the order it acts: ${party.members.map(({ name }) => name).join(', ') || 'nobody'}.`,
    ];
  return [
    (phase === 'event' && mapEventAt(state, position)?.text) || '',
    `${capitalised(phase)}. You have ${party.treasure} treasure.`,
    suppliesOf(state).join(' '),
  ].filter(Boolean);
}

function supplies(state: CampaignState): string[] {
  return [...suppliesOf(state), ...describeCountdown(state).map((warning) => `${warning}.`)];
}

function forecastAt(frame: CampaignFrame): Forecast {
  return remember(forecasts, frame, () => forecastOf(frame.state));
}

function aboutMonster(frame: CampaignFrame, monster: Foe, isPiped?: boolean): Remarks {
  return remarksOn(monster, describePlan(frame.state, forecastAt(frame), monster)?.text, isPiped);
}

function remarksOn(monster: Foe, plan: string | undefined, isPiped?: boolean): Remarks {
  return { tags: statusTags(monster, isPiped), outlook: plan ?? `power ${monster.power}` };
}

function whereabouts(state: CampaignState): string {
  return `Floor ${state.depth + 1} of ${state.content.floors.length}, ${floorOf(state).name}`;
}
