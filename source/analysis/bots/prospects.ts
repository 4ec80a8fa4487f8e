import { relicsTriggeredBy } from '../../campaign/model/relics';
import type { CampaignState } from '../../campaign/model/state';
import { sum } from '../../core/lists';
import { monstersOf } from '../../dungeon/state';
import { appraise } from './appraise';

/** The damage that a point of focus buys, for each point of its spender's power. */
export const FOCUS_DAMAGE = 0.7;
/** The health that a point of damage saves in a usual fight. */
const USUAL_RATE = 0.45;
const LONGEST_OUTLOOK = 4;

/** Appraises the states that one choice can lead to, with the focus and the statuses that pay off later. */
export function withProspects(view: CampaignState): (state: CampaignState) => number {
  const force = sum(view.party.members, (member) => member.power);
  const power = force / view.party.size;
  const monsters = monstersOf(view);
  const danger = sum(monsters, (monster) => monster.power * (monster.statuses.of('boss') ? 1.7 : 1));
  const rate = danger / force;
  const health = sum(monsters, (monster) => monster.health);
  const rounds = Math.min(LONGEST_OUTLOOK, health / (1.7 * force));
  const blow = danger / monsters.length;
  const focus = (FOCUS_DAMAGE * power * (rate + USUAL_RATE)) / 2;
  const useOfSpareBlock = sum(relicsTriggeredBy(view, 'blockLeft'), ({ relic }) =>
    sum(relic.effects, ({ perPower = 0 }) => perPower),
  );

  return (state) => {
    let value = appraise(state) + focus * state.focus;
    const foes = monstersOf(state);
    if (foes.length === 0) return value;
    let boons = 0;
    for (const member of state.party.members) {
      for (const { status, level } of member.statuses.list) {
        if (status === 'echo') boons += Math.min(level, rounds) * 1.1 * member.power * rate;
        else if (status === 'veil') boons += Math.min(level, rounds) * blow * 0.4;
        else if (status === 'block') boons += level * useOfSpareBlock * rate * 0.5;
        else if (status === 'armor') boons += level * rounds * 0.5;
        else if (status === 'thorns') boons += level * rounds * rate * 0.3;
      }
    }
    // They end with the fight. Without this limit, hoarding them could look better than winning it.
    value += Math.min(boons, health * rate);
    for (const monster of foes) {
      for (const { status, level } of monster.statuses.list) {
        if (status === 'volatile') value += level * (monsters.length - 1) * rate * 0.3;
        else if (status === 'weak' && level > 1) value += monster.power * 0.3;
        else if (status === 'exposed' && level > 1) value += Math.min(force, monster.health) * rate * 0.3;
        else if (status === 'veil') value -= level * power * rate * 0.8;
        else if (status === 'armor' || status === 'thorns')
          value -= level * Math.min(rounds, monster.health / force) * rate;
        else if (status === 'split') value -= 2 * level * rate;
        else if (status === 'zeal') value -= level * monster.health * 0.1;
      }
    }
    return value;
  };
}
