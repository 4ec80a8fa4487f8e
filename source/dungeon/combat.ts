import { at, sum } from '../core/lists';
import type { Action } from './actions';
import type { Character } from './characters';
import type { Draft } from './draft';
import type { Monster } from './monster';
import { Party, PARTY_LIMIT } from './party';
import type { FightRules } from './rule-set';
import { type DungeonState, monstersOf } from './state';

const NEAR_DEATH = 0.25;

/** In percent: 10 against five monsters, and 10 more for each one fewer. */
export function fleeChance(state: DungeonState): number {
  return 10 * (PARTY_LIMIT + 1 - monstersOf(state).length);
}

function isNearDeath(member: Character): boolean {
  return member.health <= member.maxHealth * NEAR_DEATH;
}

export function startFight(rules: FightRules, draft: Draft, monsters: readonly Monster[]): void {
  const spoils = sum(monsters, (monster) => monster.reward);
  draft.update({ phase: 'combat', fight: { monsters: new Party(monsters), round: 1, turn: 0, spoils } });
  draft.emit({ type: 'fight', monsters: monsters.map((monster) => monster.name) });
  rules.beginRound?.(draft);
  passTurn(rules, draft, 0);
}

export function takeTurn(rules: FightRules, draft: Draft, action: Action): void {
  rules.memberActs(draft, action);
  passTurn(rules, draft, draft.fight.turn + 1);
}

export function flee(rules: FightRules, draft: Draft): void {
  if (draft.dice.chance(fleeChance(draft.state))) {
    draft.update({ phase: 'explore', fight: null });
    draft.emit({ type: 'fled' });
    rules.escaped(draft);
    return;
  }
  draft.emit({ type: 'cornered' });
  passTurn(rules, draft, draft.party.size);
}

/** Takes the default choices until the fight ends or a member is brought near death. */
export function autoFight(rules: FightRules, draft: Draft): void {
  while (draft.state.phase === 'combat') {
    const before = draft.party;
    takeTurn(rules, draft, at(rules.choices(draft.state), 0));
    const endangered = before.members.find((was) => {
      const now = draft.party.named(was.name);
      return !now || (now.health < was.health && isNearDeath(now));
    });
    if (endangered && draft.state.phase === 'combat') {
      draft.emit({ type: 'handback', name: endangered.name });
      return;
    }
  }
}

/** Moves on to the first member from `turn` who can act, through the monsters' turn if there is none. */
function passTurn(rules: FightRules, draft: Draft, turn: number): void {
  let next = turn;
  while (draft.monsters.size > 0 && draft.party.size > 0) {
    const member = draft.party.members[next];
    if (!member) {
      endRound(rules, draft);
      next = 0;
    } else if (rules.mustSkip?.(member)) {
      draft.emit({ type: 'stunned', name: member.name });
      next++;
    } else {
      draft.update({ fight: { ...draft.fight, turn: next } });
      return;
    }
  }
  endFight(rules, draft);
}

function endRound(rules: FightRules, draft: Draft): void {
  rules.monstersAct(draft);
  if (draft.monsters.size === 0 || draft.party.size === 0) return;
  draft.update({ fight: { ...draft.fight, round: draft.fight.round + 1 } });
  rules.beginRound?.(draft);
}

function endFight(rules: FightRules, draft: Draft): void {
  const { spoils } = draft.fight;
  draft.update({ fight: null });
  if (draft.party.size === 0) return;
  draft.update({ phase: 'explore', fightsWon: draft.state.fightsWon + 1 });
  rules.prevailed(draft, spoils);
}

export function collectSpoils(draft: Draft, reward: number): void {
  draft.party = draft.party.gaining(reward);
  draft.emit({ type: 'victory', reward });
}

export function declareVictory(draft: Draft): void {
  draft.update({ phase: 'won' });
  draft.emit({ type: 'won' });
}
