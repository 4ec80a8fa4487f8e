import { createElement } from 'react';
import { dangerTo, forecastOf } from '../../../campaign/fight/forecast';
import { memberChoices } from '../../../campaign/fight/turns';
import { bossLair } from '../../../campaign/map/places';
import { entryOf } from '../../../campaign/model/content';
import type { CampaignEvent } from '../../../campaign/model/events';
import { hasFocus, hasOpenFloors, hasRoutes } from '../../../campaign/model/features';
import { mostFocus } from '../../../campaign/model/relics';
import { floorOf, isBossFight, type PhaseName } from '../../../campaign/model/state';
import type { CampaignFrame } from '../../../campaign/rules';
import { parseAction, sameAction } from '../../../dungeon/actions';
import { actingMember, monstersOf } from '../../../dungeon/state';
import { namesAt } from '../../../text/campaign/choices';
import { statusTags } from '../../../text/campaign/effects';
import { suppliesOf } from '../../../text/campaign/goods';
import { describePlan } from '../../../text/campaign/intents';
import { say } from '../../../text/words';
import { paragraphs } from '../../graphics/line';
import { mobLossCue } from '../../graphics/motion/cues';
import { figureId } from '../../graphics/motion/dungeon';
import { entrySprite, monsterSpriteIn } from '../../graphics/sprites';
import type { Theme } from '../dungeon/scene';
import { dungeonScreens } from '../dungeon/screens';
import { CampaignMapScreen } from './explore';
import { CampaignFightScreen, FOCUS_PIPS } from './fight';
import { MusterScreen } from './muster';
import { offersScreen } from './offers';
import { relicLines } from './place-view';
import { RouteView } from './route-map';

/** The fewest rows that the relics get beside the map. */
const RELIC_ROWS = 3;

const campaignTheme: Theme<CampaignFrame> = {
  sceneryOf: (state) => floorOf(state).scenery,
  spriteOf: ({ content }, { side, kind }) =>
    side === 'party'
      ? entrySprite('heroes', kind, entryOf(content.classes, kind)?.picture)
      : monsterSpriteIn(content, kind),
  greeting({ command, events, frame: { state } }) {
    const has = (type: CampaignEvent['type']): boolean =>
      (events as readonly CampaignEvent[]).some((event) => event.type === type);
    const floor = floorOf(state);
    const { name, motto } = floor;
    const [boss] = has('fight') && isBossFight(state) ? monstersOf(state) : [];
    const taunt = 'taunt' in floor ? floor.taunt : entryOf(floor.bosses, boss?.kind ?? '')?.taunt;
    if (boss && taunt) return `${boss.name}: "${taunt}"`;
    return state.phase === 'explore' && (has('stairs') || command === 'begin')
      ? `${name}. ${motto}`
      : undefined;
  },
  mapNotes(state, { width, height }) {
    const lair = hasOpenFloors(state.content) && bossLair(state);
    const boss = lair ? [`Boss: ${namesAt(state, lair)[0]}.`] : [];
    const outlook = paragraphs([suppliesOf(state).join(' '), ...boss].filter(Boolean), width, 'a');
    return [
      ...outlook,
      ...relicLines(state, { width, height: Math.max(RELIC_ROWS, height - outlook.length) }),
    ];
  },
  levelView: (scene, left) =>
    hasRoutes(scene.moment.frame.state.content) ? createElement(RouteView, { scene, left }) : undefined,
  turnTitle(state) {
    const { name, title } = actingMember(state);
    if (!hasFocus(state.content)) return `${name} the ${title}`;
    return `${name} · Focus ${FOCUS_PIPS.held.repeat(state.focus).padEnd(mostFocus(state), FOCUS_PIPS.missing)}`;
  },
  notesOn({ state }, marked) {
    const action = marked === undefined ? undefined : parseAction(marked);
    const forecast = forecastOf(
      state,
      action && memberChoices(state).find((choice) => sameAction(choice, action)),
    );
    const isGrave = forecast.threats.some(({ outcome }) => outcome !== 'hurt');
    return {
      heading: isGrave ? 'at 0, one more blow kills' : 'and what is coming',
      monster: (monster) => ({ outlook: describePlan(state, forecast, monster), tags: statusTags(monster) }),
      member(member) {
        const { damage, outcome } = dangerTo(forecast, member.who);
        const warning = { hurt: '', deathsDoor: "death's door", death: 'DIES' }[outcome];
        // A glare fells without a blow.
        const coming = warning && damage === 0 ? member.health : damage;
        const outlook = say(`${-coming || ''} ${warning}`.trim(), warning ? 'strong' : 'bad');
        return { coming, outlook: outlook.text ? outlook : undefined, tags: statusTags(member) };
      },
    };
  },
  missIsDodge: true,
  extraCues: (before, after) =>
    monstersOf(after)
      .filter(
        ({ who, statuses }) =>
          statuses.of('mob') < (before.fight?.monsters.find(who)?.statuses.of('mob') ?? 0),
      )
      .map(({ who }) => mobLossCue(figureId(who))),
};

export const campaignScreens = dungeonScreens<CampaignFrame, PhaseName>(campaignTheme, {
  muster: MusterScreen,
  explore: CampaignMapScreen,
  combat: CampaignFightScreen,
  reward: offersScreen({ title: 'Your reward: choose one relic', leave: 'Take nothing', prop: 'chest' }),
  lesson: offersScreen({ title: 'A lesson: choose one', leave: 'Learn nothing', prop: 'scroll' }),
  event: offersScreen({ title: 'An event', leave: 'Walk away', prop: 'event' }),
  shop: offersScreen({ title: 'A shop: one of each', leave: 'Leave', prop: 'shop' }),
  camp: offersScreen({ title: 'A camp: choose one thing to do', leave: 'Not now', prop: 'camp' }),
});
