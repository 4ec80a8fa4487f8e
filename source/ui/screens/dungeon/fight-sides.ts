import type { Character, Combatant, Monster } from '../../../dungeon/combatant';
import type { DungeonFrame } from '../../../dungeon/rule-set';
import { monstersOf } from '../../../dungeon/state';
import type { Notes, Scene } from './scene';

const LAST_DIGIT = 9;

export interface ShownCombatant<Body extends Combatant = Combatant> extends Notes {
  /** The combatant, with the health that it ends the turn with. */
  readonly body: Body;
  readonly isGone: boolean;
}

export interface FightSides {
  /** The heading over the members' notes. */
  readonly heading: string;
  readonly members: readonly ShownCombatant<Character>[];
  readonly monsters: readonly ShownCombatant<Monster>[];
}

/** A monster keeps its number when others fall, for as long as there are digits enough. */
export function targetNumber({ who }: Combatant, side: readonly Combatant[]): number {
  const isKept = who.side === 'monsters' && side.every((other) => other.who.id < LAST_DIGIT);
  return 1 + (isKept ? who.id : side.findIndex((other) => other.who.is(who)));
}

/**
 * Who is in the picture. While a turn is being shown, those who fall in it keep their places, and until a round is
 * over the monsters' announced moves stay up, so that they can be followed.
 */
export function sidesOf({ theme, moment, before }: Scene, isMoving: boolean, marked?: string): FightSides {
  const now = moment.frame;
  const was: DungeonFrame = isMoving && before?.state.fight ? before : now;
  const isSameRound = was.state.fight?.round === now.state.fight?.round;
  const notes = isSameRound ? theme.notesOn(now, marked) : theme.notesOn(was, moment.command ?? undefined);
  const shownSide = <Body extends Combatant>(
    earlier: readonly Body[],
    later: readonly Body[],
    notesOf: (body: Body) => Notes,
  ): ShownCombatant<Body>[] => {
    const isIn = (side: readonly Body[], { who }: Body): Body | undefined =>
      side.find((other) => other.who.is(who));
    return [...earlier, ...later.filter((body) => !isIn(earlier, body))].map((body) => {
      const after = isIn(later, body);
      // One who is summoned during the monsters' turn had announced nothing.
      const { coming, ...rest } = !(isSameRound ? after : isIn(earlier, body))
        ? { coming: 0, tags: [] }
        : notesOf(isSameRound ? (after ?? body) : body);
      return { ...rest, coming: isSameRound ? coming : 0, body: after ?? body.withHealth(0), isGone: !after };
    });
  };
  // After a flight the monsters are still there, though no longer in the state.
  const stayed =
    now.state.fight || now.state.fightsWon > was.state.fightsWon
      ? monstersOf(now.state)
      : monstersOf(was.state);
  return {
    heading: notes.heading,
    members: shownSide(was.state.party.members, now.state.party.members, (member) => notes.member(member)),
    monsters: shownSide(monstersOf(was.state), stayed, (monster) => notes.monster(monster)),
  };
}
