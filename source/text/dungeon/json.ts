import type { Combatant } from '../../dungeon/combatant';
import type { DungeonEvent } from '../../dungeon/events';
import type { Frame } from '../../dungeon/frame';
import { type Grid, knownTiles, TILE, withTile } from '../../dungeon/level';
import { actorOf, currentLevel, type DungeonState, monstersOf } from '../../dungeon/state';

export function visibleMap(state: DungeonState): Grid {
  return withTile(knownTiles(currentLevel(state)), state.position, TILE.party);
}

/** The shape that `dungeon --json` promises. */
export function dungeonJson({ state, actions, threats }: Frame, events: readonly DungeonEvent[]): object {
  const { seed, rules, phase, party, campaign } = state;
  const vitals = ({ health, maxHealth, power, statuses }: Combatant): object => ({
    health,
    maxHealth,
    power,
    ...(campaign && { statuses }),
  });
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
      ...(campaign && { cooldowns: member.cooldowns }),
    })),
    monsters: monstersOf(state).map((monster) => ({
      name: monster.name,
      ...vitals(monster),
      reward: monster.reward,
      intent: monster.intent,
    })),
    actor: actorOf(state)?.name ?? null,
    actions,
    events,
    ...(campaign && { relics: campaign.relics, offers: campaign.offers, threats }),
  };
}
