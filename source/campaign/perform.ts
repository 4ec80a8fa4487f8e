import { best } from '../core/lists';
import type { Identity } from '../dungeon/combatant';
import { monstersOf } from '../dungeon/state';
import { type Body, bodyOf } from './bodies';
import type { Trigger } from './content';
import { type Aim, applyEffect, applyOwnEffect, type Move } from './effects';
import { relicsTriggeredBy } from './holdings';
import { scaled } from './scaling';
import type { CampaignChange } from './state';

/** Carries out a move, be it a member's, a monster's or a relic's. `chosen` is its one target, if it has one. */
export function perform(change: CampaignChange, by: Identity, move: Move, chosen?: Identity): void {
  const { aim, effects } = move;
  const canDie = change.current.content.deathEndsMoves && bodyOf(change, by) !== undefined;
  const goesOn = (): boolean => !canDie || bodyOf(change, by) !== undefined;
  const isSingle = aim === 'foe' || aim === 'ally' || aim === 'self';
  for (const who of isSingle ? [chosen ?? by] : reached(change, by, aim).map((body) => body.who)) {
    for (const effect of effects) {
      const target = goesOn() && bodyOf(change, effect.do === 'status' && effect.onSelf ? by : who);
      // An attack that was never made carries nothing with it.
      if (target && applyEffect(change, effect, by, target) === 'missed') break;
    }
  }
  for (const effect of effects) if (goesOn()) applyOwnEffect(change, effect, by);
}

/** `self` is whoever set them off, `foe` the monster that had a part in it, and `size` how much there was of it. */
export function triggerRelics(
  change: CampaignChange,
  trigger: Trigger,
  self?: Identity,
  foe?: Identity,
  size: number = change.current.depth + 1,
): void {
  for (const { who, relic } of relicsTriggeredBy(change.current, trigger)) {
    const grows = relic.effects.some(({ perPower }) => perPower);
    const move = grows ? { aim: relic.aim, effects: scaled(relic.effects, size) } : relic;
    perform(change, who, move, relic.aim === 'foe' ? foe : self);
  }
}

function reached(change: CampaignChange, by: Identity, aim: Aim): readonly Body[] {
  const isParty = (by.side === 'party') !== (aim === 'foes' || aim === 'frailest');
  const side: readonly Body[] = isParty ? change.party.members : monstersOf(change.current);
  if (aim === 'foes' || aim === 'allies' || side.length === 0) return side;
  return [best(side, (body) => (aim === 'weakest' ? body.missingHealth / body.maxHealth : -body.health))];
}
