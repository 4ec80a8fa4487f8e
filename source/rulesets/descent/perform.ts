import { best } from '../../core/lists';
import type { Draft } from '../../dungeon/draft';
import type { Side } from '../../dungeon/events';
import type { Aim, Damage, Effect, Move, Status } from '../../dungeon/moves';
import { monstersOf } from '../../dungeon/state';
import { spawn } from './bestiary';
import { floorOf } from './catalogue';
import { AFFLICTIONS, STONE_TURNS } from './content/numbers';
import type { Trigger } from './content/relics';
import { relicsTriggeredBy } from './holdings';
import { type Body, bodyNamed, charmOf, forceOf, restore, store, wound } from './wounds';

/** Who makes a move: a combatant or a relic, by name. */
export interface Source {
  readonly side: Side;
  readonly name: string;
}

/** Carries out a move, be it a member's, a monster's or a relic's. `chosen` is its one target, if it has one. */
export function perform(
  draft: Draft,
  source: Source,
  move: Pick<Move, 'aim' | 'effects'>,
  chosen?: string,
): void {
  for (const name of targetsOf(draft, source, move.aim, chosen)) {
    for (const effect of move.effects) {
      const target = bodyNamed(draft, effect.do === 'status' && effect.onSelf ? source.name : name);
      // An attack that was never made carries nothing with it.
      if (target && apply(draft, source, effect, target) === 'charmed') break;
    }
  }
}

export function triggerRelics(
  draft: Draft,
  trigger: Trigger,
  parties: { self?: string; foe?: string } = {},
): void {
  for (const relic of relicsTriggeredBy(draft.state, trigger)) {
    perform(
      draft,
      { side: 'party', name: relic.name },
      relic,
      relic.aim === 'foe' ? parties.foe : parties.self,
    );
  }
}

/** Damage from a status, which no armor or block stops. */
export function suffer(draft: Draft, body: Body, status: Status, damage: number): void {
  if (body.health === 0) return;
  draft.emit({ type: 'suffered', name: body.name, status, damage });
  harm(draft, body, damage);
}

function harm(draft: Draft, body: Body, damage: number, striker?: string): void {
  const consequence = wound(draft, body, damage, striker);
  if (consequence !== 'none') triggerRelics(draft, consequence, { self: body.name });
}

function targetsOf(draft: Draft, source: Source, aim: Aim, chosen: string | undefined): string[] {
  if (aim === 'foe' || aim === 'ally' || aim === 'self') return [chosen ?? source.name];
  const isParty = (source.side === 'party') !== (aim === 'foes');
  const side: readonly Body[] = isParty ? draft.party.members : monstersOf(draft.state);
  if (aim !== 'weakest' || side.length === 0) return side.map((body) => body.name);
  return [best(side, (body) => body.missingHealth / body.maxHealth).name];
}

function apply(draft: Draft, source: Source, effect: Effect, target: Body): 'charmed' | undefined {
  switch (effect.do) {
    case 'damage':
      return attack(draft, source, effect, target);
    case 'heal':
      restore(draft, source.name, target, effect.amount);
      break;
    case 'status':
      afflict(draft, source, target, effect.status, effect.amount);
      break;
    case 'cure':
      cure(draft, target);
      break;
    case 'glare':
      glare(draft, target);
      break;
    case 'summon':
      summon(draft, effect.monster);
  }
  return undefined;
}

function attack(draft: Draft, source: Source, effect: Damage, first: Body): 'charmed' | undefined {
  if (!effect.ranged && draft.dice.chance(charmOf(first))) {
    draft.emit({
      type: 'attack',
      side: source.side,
      attacker: source.name,
      target: first.name,
      hit: false,
      damage: 0,
    });
    return 'charmed';
  }
  const user = bodyNamed(draft, source.name);
  const blows = (effect.times ?? 1) * Math.max(1, user?.level('mob') ?? 0);
  for (let blow = 0; blow < blows; blow++) {
    const [attacker, target] = [bodyNamed(draft, source.name), bodyNamed(draft, first.name)];
    if (!target || (user && !attacker)) break;
    landBlow(draft, source, effect, attacker, target);
  }
  return undefined;
}

function landBlow(
  draft: Draft,
  source: Source,
  effect: Damage,
  attacker: Body | undefined,
  target: Body,
): void {
  const force = forceOf(effect, attacker, target);
  const blocked = Math.min(force, target.level('block'));
  const damage = force - blocked;
  draft.emit({
    type: 'attack',
    side: source.side,
    attacker: source.name,
    target: target.name,
    hit: true,
    damage,
    blocked,
  });
  const struck = target
    .withLevel('block', target.level('block') - blocked)
    .withLevel('fury', target.level('fury') + (attacker ? target.level('rage') : 0));
  harm(draft, struck, damage, source.name);

  if (effect.drain && attacker) restore(draft, attacker.name, attacker, Math.min(damage, target.health));
  const pricked = !effect.ranged && target.level('thorns') > 0 ? bodyNamed(draft, source.name) : undefined;
  if (pricked) suffer(draft, pricked, 'thorns', target.level('thorns'));
}

function afflict(draft: Draft, source: Source, target: Body, intended: Status, amount: number): void {
  const status = intended === 'stun' && target.level('boss') ? 'weak' : intended;
  store(draft, target.withLevel(status, target.level(status) + amount));
  draft.emit({ type: 'status', source: source.name, name: target.name, status, amount });
}

function cure(draft: Draft, target: Body): void {
  const cured = AFFLICTIONS.reduce<Body>((body, status) => body.withLevel(status, 0), target);
  if (cured === target) return;
  store(draft, cured);
  draft.emit({ type: 'cured', name: target.name });
}

function glare(draft: Draft, target: Body): void {
  const averted = target.level('block') > 0;
  draft.emit({ type: averted ? 'averted' : 'petrified', name: target.name });
  if (!averted) harm(draft, target.withLevel('stun', STONE_TURNS), target.health);
}

function summon(draft: Draft, kind: string): void {
  if (draft.monsters.isFull) return;
  const monster = spawn(kind, floorOf(draft.state), draft.monsters.members);
  draft.monsters = draft.monsters.joinedBy(monster);
  draft.emit({ type: 'summoned', name: monster.name });
}
