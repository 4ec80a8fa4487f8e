import { best } from '../core/lists';
import type { Identity } from '../dungeon/combatant';
import { monstersOf } from '../dungeon/state';
import { type Body, bodyOf } from './bodies';
import type { Trigger } from './content';
import { applyEffect, type Effect, type Move } from './effects';
import { relicsTriggeredBy } from './holdings';
import type { CampaignChange } from './state';

/** Carries out a move, be it a member's, a monster's or a relic's. `chosen` is its one target, if it has one. */
export function perform(
  change: CampaignChange,
  by: Identity,
  { aim, effects }: Move,
  chosen?: Identity,
): void {
  if (aim === 'foe' || aim === 'ally' || aim === 'self') return applyAll(change, by, effects, chosen ?? by);
  const isParty = (by.side === 'party') !== (aim === 'foes');
  const side: readonly Body[] = isParty ? change.party.members : monstersOf(change.current);
  if (aim !== 'weakest') for (const { who } of side) applyAll(change, by, effects, who);
  else if (side.length > 0)
    applyAll(change, by, effects, best(side, (body) => body.missingHealth / body.maxHealth).who);
}

/** `self` is whoever set them off, and `foe` the monster that they attacked. */
export function triggerRelics(
  change: CampaignChange,
  trigger: Trigger,
  self?: Identity,
  foe?: Identity,
): void {
  for (const { who, relic } of relicsTriggeredBy(change.current, trigger))
    perform(change, who, relic, relic.aim === 'foe' ? foe : self);
}

function applyAll(change: CampaignChange, by: Identity, effects: readonly Effect[], who: Identity): void {
  for (const effect of effects) {
    const target = bodyOf(change, effect.do === 'status' && effect.onSelf ? by : who);
    // An attack that was never made carries nothing with it.
    if (target && applyEffect(change, effect, by, target) === 'missed') return;
  }
}
