import { lairAt, mapEventAt, type Place, placesOf } from '../../campaign/map/places';
import { roomMapOf, roomsOf, shutBy, wayTo } from '../../campaign/map/route';
import type { Skill } from '../../campaign/model/content';
import type { CampaignEvent } from '../../campaign/model/events';
import { hasFocus, hasLessons, hasOpenFloors, hasRoutes } from '../../campaign/model/features';
import type { Effect, Intent } from '../../campaign/model/moves';
import { mostFocus } from '../../campaign/model/relics';
import { skillsOf } from '../../campaign/model/skills';
import type { CampaignState } from '../../campaign/model/state';
import type { CampaignFrame } from '../../campaign/rules';
import type { Identity } from '../../dungeon/combatant';
import { type Point, TILE } from '../../dungeon/level';
import { bare, COMMON_EVENT_JSON, dungeonJson } from '../dungeon/json';
import { type ByType, byType } from '../dungeon/log';

// The names here are promised to scripts. Those inside the program are free to change.

const DEATHS_DOOR = 'doorstep';

function named({ type, who }: { readonly type: string; readonly who: Identity }): object {
  return { type, name: who.name };
}

function titled({ type, name }: { readonly type: string; readonly name: string }): object {
  return { type, name };
}

const EVENT_JSON: ByType<CampaignEvent, object> = {
  ...COMMON_EVENT_JSON,
  undone: bare,
  sealed: bare,
  restless: bare,
  lastStand: bare,
  stronger: bare,
  dark: bare,
  stripped: named,
  focus: ({ type, by, amount }) => ({ type, source: by.name, amount }),
  scene: titled,
  found: titled,
  forfeited: titled,
  gamble: ({ type, outcome: { does, amount }, happened }) => ({ type, does, amount, happened }),
  averted: named,
  petrified: named,
  stunned: named,
  cured: named,
  unhealed: named,
  summoned: named,
  joined: named,
  left: named,
  raised: named,
  deathsDoor: ({ who }) => named({ type: DEATHS_DOOR, who }),
  sighted: ({ type, tiles }) => ({ type, tiles }),
  move: ({ type, who, move }) => ({ type, name: who.name, move }),
  status: ({ type, by, who, status, amount }) => ({ type, source: by.name, name: who.name, status, amount }),
  suffered: ({ type, who, status, damage }) => ({ type, name: who.name, status, damage }),
  revived: ({ type, who, health }) => ({ type, name: who.name, health }),
  took: ({ type, name, price }) => ({ type, name, price }),
};

export function campaignJson(frame: CampaignFrame, events: readonly CampaignEvent[]): object {
  const { state } = frame;
  const { relics, offers, content } = state;
  return {
    ...dungeonJson(
      frame,
      events.map((event) => byType(EVENT_JSON, event)),
      {
        member: (member) => ({
          statuses: member.statuses,
          cooldowns: member.cooldowns,
          skills: hasLessons(content) ? skillsOf(state, member).map(skillJson) : undefined,
        }),
        monster: ({ statuses, intent }) => ({ statuses, intent: intent && intentJson(intent) }),
      },
    ),
    ...featuresJson(state),
    relics,
    offers: offers.map(({ id, price }) => ({ id, price })),
    threats: frame.threats.map(({ attacker, target, damage, outcome }) => ({
      attacker,
      target,
      damage,
      outcome: outcome === 'deathsDoor' ? DEATHS_DOOR : outcome,
    })),
  };
}

/** The fields that only some campaigns have. */
function featuresJson(state: CampaignState): object {
  const { content, difficulty, focus, torches, learned } = state;
  return {
    edition: content.edition,
    ...(content.ladder && { difficulty }),
    ...(hasFocus(content) && { focus, maxFocus: mostFocus(state) }),
    ...(hasLessons(content) && { learned }),
    ...(hasOpenFloors(content) && {
      torches,
      places:
        state.phase === 'muster'
          ? []
          : placesOf(state).map((place) =>
              hasRoutes(content) ? roomJson(state, place) : placeJson(state, place),
            ),
    }),
    ...(hasRoutes(content) && {
      rooms: state.phase === 'muster' ? [] : roomsOf(state).map((room) => roomJson(state, room)),
    }),
    ...(content.scenes && { event: state.phase === 'event' ? mapEventAt(state, state.position)?.id : null }),
  };
}

/** `torches` is null for a room that is out of reach. */
function roomJson(state: CampaignState, place: Place): object {
  const way = wayTo(state, place);
  const points = (rooms: readonly Point[] = []): Point[] => rooms.map(({ x, y }) => ({ x, y }));
  return {
    ...(place.tile === TILE.unseen || place.tile === TILE.blank
      ? { tile: place.tile, x: place.x, y: place.y }
      : placeJson(state, place)),
    doors: roomMapOf(state).roomAt(place)?.doors,
    torches: way?.torches ?? null,
    through: points(way?.through),
    shuts: points(way && shutBy(state, way)),
  };
}

function placeJson(state: CampaignState, place: Place): object {
  const lair = lairAt(state, place);
  const { tile, x, y } = place;
  return {
    tile,
    x,
    y,
    monsters: lair?.group,
    twist: lair?.twist?.name,
    pupil: lair?.pupil,
    event: mapEventAt(state, place)?.id,
  };
}

function skillJson({ verb, name, aim, cost = 0, effects }: Skill): object {
  return { verb, name, aim, cost, effects: effects.map(effectJson) };
}

function intentJson({ name, aim, effects, target }: Intent): object {
  return { name, aim, effects: effects.map(effectJson), target: target?.name ?? null };
}

function effectJson(effect: Effect): object {
  switch (effect.do) {
    case 'damage': {
      const { amount, times, pierce, ranged, drain, finisher, exploit, plus, refund } = effect;
      return { do: effect.do, amount, times, pierce, ranged, drain, finisher, exploit, plus, refund };
    }
    case 'heal':
    case 'focus':
    case 'bleed':
      return { do: effect.do, amount: effect.amount };
    case 'status':
      return { do: effect.do, status: effect.status, amount: effect.amount, onSelf: effect.onSelf };
    case 'summon':
      return { do: effect.do, monster: effect.monster };
    case 'cure':
    case 'glare':
    case 'strip':
      return { do: effect.do };
  }
}
