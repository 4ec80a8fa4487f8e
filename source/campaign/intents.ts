import { at, best } from '../core/lists';
import type { Identity } from '../dungeon/combatant';
import { type Foe, type Hero, withStatus } from './bodies';
import { entryOf } from './catalogue';
import type { MonsterMove } from './content';
import type { Intent } from './effects';
import { scaled } from './scaling';
import type { CampaignChange } from './state';

export function announceIntent(change: CampaignChange, monster: Foe, isRestless: boolean): Foe {
  const { monsters, attack } = change.current.content;
  const moves: readonly MonsterMove[] = entryOf(monsters, monster.kind)?.moves ?? [attack];
  const move = at(moves, monster.movesMade % moves.length);
  const { name, aim } = move;
  const target = aim === 'foe' ? choosePrey(change, move).who : null;
  const effects = scaled(move.effects, monster.power).map((effect) =>
    isRestless && effect.do === 'damage' ? { ...effect, times: 2 * (effect.times ?? 1) } : effect,
  );
  return withStatus(monster, 'might', isRestless ? 1 : 0).intending({ name, aim, effects, target });
}

/** Whom a move for one member will reach, as things stand. */
export function victimOf({ target }: Intent, members: readonly Hero[]): Identity | undefined {
  if (!target) return undefined;
  const victim =
    members.find(({ statuses }) => statuses.having('drawsMoves')) ??
    members.find(({ who }) => who.is(target));
  return (victim ?? at(members, 0)).who;
}

function choosePrey({ party, dice }: CampaignChange, { prey }: MonsterMove): Hero {
  if (!prey) return dice.pick(party.members);
  return best(party.members, (member) => (prey === 'weakest' ? -member.health : member.power));
}
