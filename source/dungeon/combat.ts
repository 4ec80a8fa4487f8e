import { PLAY_LIMITS } from '../core/limits';
import { at, sum } from '../core/lists';
import type { Action } from './actions';
import type { Change } from './change';
import { type Character, type Identity, Party, PARTY_LIMIT } from './combatant';
import type { FightRules, Phase } from './rule-set';
import { type DungeonState, type FoeOf, monstersOf } from './state';

const NEAR_DEATH = 0.25;

/** The turn order of a fight, which is also the phase in which the party fights. */
export class Combat<State extends DungeonState, OwnEvent> implements Phase<State, OwnEvent> {
  constructor(private readonly rules: FightRules<State, OwnEvent>) {}

  actions(state: State): Action[] {
    const actions = this.rules.choices(state);
    if (this.rules.canFlee(state)) actions.push({ verb: 'flee' });
    actions.push({ verb: 'auto' });
    return actions;
  }

  apply(change: Change<State, OwnEvent>, action: Action): void {
    if (action.verb === 'flee') this.flee(change);
    else if (action.verb === 'auto') this.auto(change);
    else this.takeTurn(change, action);
  }

  start(change: Change<State, OwnEvent>, monsters: readonly FoeOf<State>[]): void {
    const spoils = sum(monsters, (monster) => monster.reward);
    change.set({ phase: 'combat', fight: { monsters: new Party(monsters), round: 1, turn: 0, spoils } });
    change.emit({ type: 'fight', monsters: monsters.map(({ who, health }) => ({ who, health })) });
    this.rules.beginRound?.(change);
    this.passTurn(change, 0);
  }

  private takeTurn(change: Change<State, OwnEvent>, action: Action): void {
    this.rules.memberActs(change, action);
    this.passTurn(change, change.fight.turn + 1);
  }

  private flee(change: Change<State, OwnEvent>): void {
    if (change.dice.chance(fleeChance(change.current))) {
      change.set({ phase: 'explore', fight: null });
      change.emit({ type: 'fled' });
      this.rules.escaped(change);
      return;
    }
    change.emit({ type: 'cornered' });
    this.passTurn(change, change.party.size);
  }

  /** Takes the default choices until the fight ends, a member is in danger, or it has gone on too long. */
  private auto(change: Change<State, OwnEvent>): void {
    const { round: firstRound } = change.fight;
    for (let before = change.party; change.current.phase === 'combat';) {
      if (hasDraggedOn(change, firstRound)) return change.emit({ type: 'autoLimit' });
      const action = at(this.rules.choices(change.current), 0);
      const who = broughtNearDeath(before, change.party) ?? this.rules.endangered?.(change.current, action);
      if (who) return change.emit({ type: 'autoStopped', who });
      before = change.party;
      this.takeTurn(change, action);
    }
  }

  /**
   * Moves on to the first member from `first` who can act, through the monsters' turn if there is none. Where that
   * would go on without end, the first member acts all the same.
   */
  private passTurn(change: Change<State, OwnEvent>, first: number): void {
    const { round: firstRound } = change.fight;
    for (let turn = first; !nextMember(this.rules, change, turn); turn = 0) {
      if (!isUndecided(change)) return this.end(change);
      if (change.fight.round > firstRound && hasDraggedOn(change, firstRound))
        return change.set({ fight: { ...change.fight, turn } });
      endRound(this.rules, change);
    }
  }

  private end(change: Change<State, OwnEvent>): void {
    const { spoils } = change.fight;
    change.set({ fight: null });
    if (change.party.size === 0) return;
    change.set({ phase: 'explore', fightsWon: change.current.fightsWon + 1 });
    this.rules.prevailed(change, spoils);
  }
}

/** Gives the turn to the first member from `first` who can act in this round. False if there is none. */
export function nextMember<State extends DungeonState, OwnEvent>(
  rules: FightRules<State, OwnEvent>,
  change: Change<State, OwnEvent>,
  first: number,
): boolean {
  for (let turn = first; turn < change.party.size && isUndecided(change); turn++) {
    if (rules.losesTurn?.(change, at(change.party.members, turn))) continue;
    const { monsters, round, spoils } = change.fight;
    change.set({ fight: { monsters, round, turn, spoils } });
    return true;
  }
  return false;
}

/** The monsters' turn, and the start of the next round. */
export function endRound<State extends DungeonState, OwnEvent>(
  rules: Pick<FightRules<State, OwnEvent>, 'monstersAct' | 'beginRound'>,
  change: Change<State, OwnEvent>,
): void {
  rules.monstersAct(change);
  if (!isUndecided(change)) return;
  change.set({ fight: { ...change.fight, round: change.fight.round + 1 } });
  rules.beginRound?.(change);
}

/** The chance to flee, in percent: 10 against five monsters, and 10 more for each one fewer. */
export function fleeChance(state: DungeonState): number {
  return 10 * (PARTY_LIMIT + 1 - monstersOf(state).length);
}

export function collectSpoils(change: Change, reward: number): void {
  change.party = change.party.gaining(reward);
  change.emit({ type: 'victory', reward });
}

export function declareVictory(change: Change): void {
  change.set({ phase: 'won' });
  change.emit({ type: 'won' });
}

function hasDraggedOn({ fight, events }: Change, firstRound: number): boolean {
  return fight.round - firstRound >= PLAY_LIMITS.unaskedRounds || events.length >= PLAY_LIMITS.unaskedEvents;
}

function isUndecided(change: Change): boolean {
  return change.monsters.size > 0 && change.party.size > 0;
}

function broughtNearDeath(before: Party<Character>, after: Party<Character>): Identity | undefined {
  return before.members.find((was) => {
    const now = after.find(was.who);
    return !now || (now.health < was.health && now.health <= now.maxHealth * NEAR_DEATH);
  })?.who;
}
