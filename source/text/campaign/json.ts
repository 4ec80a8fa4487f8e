import type { Effect, Intent } from '../../campaign/effects';
import type { CampaignEvent } from '../../campaign/events';
import type { CampaignFrame } from '../../campaign/frame';
import type { Identity } from '../../dungeon/combatant';
import { bare, dungeonJson, EVENT_JSON as COMMON } from '../dungeon/json';
import { type ByType, byType } from '../dungeon/sentences';

// The names here are promised to scripts. Those inside the program are free to change.

const DEATHS_DOOR = 'doorstep';

function named({ type, who }: { readonly type: string; readonly who: Identity }): object {
  return { type, name: who.name };
}

const EVENT_JSON: ByType<CampaignEvent, object> = {
  ...COMMON,
  undone: bare,
  sealed: bare,
  restless: bare,
  stronger: bare,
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
  const { relics, offers } = frame.state;
  return {
    ...dungeonJson(
      frame,
      events.map((event) => byType(EVENT_JSON, event)),
      {
        member: ({ statuses, cooldowns }) => ({ statuses, cooldowns }),
        monster: ({ statuses, intent }) => ({ statuses, intent: intent && intentJson(intent) }),
      },
    ),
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

function intentJson({ name, aim, effects, target }: Intent): object {
  return { name, aim, effects: effects.map(effectJson), target: target?.name ?? null };
}

function effectJson(effect: Effect): object {
  switch (effect.do) {
    case 'damage': {
      const { amount, times, pierce, ranged, drain, finisher } = effect;
      return { do: effect.do, amount, times, pierce, ranged, drain, finisher };
    }
    case 'heal':
      return { do: effect.do, amount: effect.amount };
    case 'status':
      return { do: effect.do, status: effect.status, amount: effect.amount, onSelf: effect.onSelf };
    case 'summon':
      return { do: effect.do, monster: effect.monster };
    case 'cure':
    case 'glare':
      return { do: effect.do };
  }
}
