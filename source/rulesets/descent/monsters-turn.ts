import { at } from '../../core/lists';
import type { Character } from '../../dungeon/characters';
import type { Combatant } from '../../dungeon/combatant';
import type { Draft } from '../../dungeon/draft';
import type { Monster } from '../../dungeon/monster';
import type { Intent } from '../../dungeon/moves';
import { announceIntent } from './bestiary';
import { RESTLESS_ROUND, TIMED } from './content/numbers';
import { perform, suffer, triggerRelics } from './perform';
import { isBossFight } from './places';
import { bodyNamed, restore, store } from './wounds';

/** Rolls no dice, so what the intents promise is exactly what happens. */
export function monstersAct(draft: Draft): void {
  draft.party = draft.party.map(countedDown);
  draft.monsters = draft.monsters.map((monster) => monster.withLevel('block', 0));
  for (const { name } of draft.monsters.members) tickPoison(draft, name);
  for (const { name } of draft.monsters.members) {
    const monster = draft.monsters.named(name);
    if (monster && draft.party.size > 0) act(draft, monster);
  }
  draft.monsters = draft.monsters.map((monster) => countedDown(monster).withLevel('fury', 0));
  for (const { name } of draft.party.members) tickPoison(draft, name);
}

export function beginRound(draft: Draft): void {
  const { round } = draft.fight;
  draft.party = draft.party.map(refreshed);
  if (round === 1) triggerRelics(draft, 'fight');
  triggerRelics(draft, 'round');
  const patience = RESTLESS_ROUND[isBossFight(draft.state) ? 'boss' : 'usual'];
  if (round === patience) draft.emit({ type: 'restless' });
  draft.monsters = draft.monsters.map((monster) =>
    announceIntent(monster, draft.party.members, draft.dice, round >= patience),
  );
}

/** A guard draws every move that is meant for one member. */
export function victimOf(intent: Intent, members: readonly Character[]): string | undefined {
  if (intent.aim !== 'foe') return undefined;
  const victim =
    members.find((member) => member.level('guard')) ?? members.find(({ name }) => name === intent.target);
  return (victim ?? at(members, 0)).name;
}

function act(draft: Draft, monster: Monster): void {
  const { name, intent } = monster;
  restore(draft, name, monster, monster.level('regrowth'));
  if (monster.level('stun')) {
    draft.emit({ type: 'stunned', name });
  } else if (intent) {
    draft.emit({ type: 'move', name, move: intent.name });
    perform(draft, { side: 'monsters', name }, intent, victimOf(intent, draft.party.members));
  }
}

function tickPoison(draft: Draft, name: string): void {
  const body = bodyNamed(draft, name);
  if (!body?.level('poison')) return;
  suffer(draft, body, 'poison', body.level('poison'));
  const survivor = bodyNamed(draft, name);
  if (survivor) store(draft, survivor.withLevel('poison', survivor.level('poison') - 1));
}

function countedDown<Bearer extends Combatant>(bearer: Bearer): Bearer {
  return TIMED.reduce((body, status) => body.withLevel(status, body.level(status) - 1), bearer);
}

function refreshed(member: Character): Character {
  const resting = Object.entries(member.cooldowns).filter(([, rounds]) => rounds > 1);
  const cooldowns = Object.fromEntries(resting.map(([verb, rounds]) => [verb, rounds - 1]));
  return member.withLevel('block', 0).withLevel('guard', 0).withCooldowns(cooldowns);
}
