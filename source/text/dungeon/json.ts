import type { Frame } from '../../core/moment';
import type { Combatant } from '../../dungeon/combatant';
import type { DungeonEvent } from '../../dungeon/events';
import { type Grid, knownTiles, TILE, withTile } from '../../dungeon/level';
import {
  actorOf,
  currentLevel,
  type DungeonState,
  type FoeOf,
  type MemberOf,
  monstersOf,
} from '../../dungeon/state';
import type { ByType } from './log';

// The names here are promised to scripts. Those inside the program are free to change.

export function visibleMap(state: DungeonState): Grid {
  return withTile(knownTiles(currentLevel(state)), state.position, TILE.party);
}

export function bare({ type }: { readonly type: string }): object {
  return { type };
}

export const COMMON_EVENT_JSON: ByType<DungeonEvent, object> = {
  started: bare,
  fled: bare,
  cornered: bare,
  autoLimit: bare,
  won: bare,
  moved: ({ type, steps }) => ({ type, steps }),
  treasure: ({ type, amount, inTrap }) => ({ type, amount, inTrap }),
  trap: ({ type, wounds }) => ({
    type,
    wounds: wounds.map(({ who, damage }) => ({ name: who.name, damage })),
  }),
  stairs: ({ type, level }) => ({ type, level }),
  fight: ({ type, monsters }) => ({ type, monsters: monsters.map(({ who }) => who.name) }),
  attack: ({ type, by, who, hit, damage, blocked }) => ({
    type,
    side: by.side,
    attacker: by.name,
    target: who.name,
    hit,
    damage,
    blocked,
  }),
  heal: ({ type, by, who, amount }) => ({ type, healer: by.name, target: who.name, amount }),
  fell: ({ type, who }) => ({ type, side: who.side, name: who.name }),
  autoStopped: ({ who }) => ({ type: 'handback', name: who.name }),
  victory: ({ type, reward }) => ({ type, reward }),
  lost: ({ type, killer }) => ({ type, killer }),
};

/** The fields that a rule set adds to a member and to a monster. */
interface Extras<State extends DungeonState> {
  member(member: MemberOf<State>): object;
  monster(monster: FoeOf<State>): object;
}

export function dungeonJson<State extends DungeonState>(
  { state, actions }: Frame<State>,
  events: readonly object[],
  extras?: Extras<State>,
): object {
  const { seed, rules, phase, party } = state;
  const vitals = ({ health, maxHealth, power }: Combatant): object => ({ health, maxHealth, power });
  return {
    seed,
    rules,
    phase,
    level: state.depth + 1,
    treasure: party.treasure,
    map: visibleMap(state),
    party: party.members.map((member) => ({
      name: member.name,
      class: member.kind,
      ...vitals(member),
      ...extras?.member(member),
    })),
    monsters: monstersOf(state).map((monster) => ({
      name: monster.name,
      ...vitals(monster),
      reward: monster.reward,
      ...extras?.monster(monster),
      kind: monster.kind,
    })),
    actor: actorOf(state)?.name ?? null,
    actions,
    events,
  };
}
