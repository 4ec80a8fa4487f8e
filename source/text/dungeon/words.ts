import type { Action } from '../../dungeon/actions';
import type { DungeonFrame } from '../../dungeon/rule-set';
import type { FoeOf, MemberOf } from '../../dungeon/state';
import type { Confirmation, Tip } from '../narrator';
import type { Message } from '../words';

/** What is said of a combatant besides its health. */
export interface Remarks {
  readonly tags: readonly string[];
  /** What a monster is about to do, or what is coming to a member. */
  readonly outlook?: string;
  /** A member's outlook in a sentence, if it is a matter of life and death. */
  readonly alarm?: string;
}

/** A choice in a fight, in parts, so that those of one name can be told together. */
export interface ChoiceText {
  readonly name: string;
  readonly target?: string;
  readonly effect: string;
  readonly cost?: string;
  /** How the choice changes what is coming, in a sentence. */
  readonly outlook?: string;
}

/** A skill or a relic with the greatest of its figures: 840, "damage". */
export interface RankedCredit {
  readonly name: string;
  readonly amount: number;
  readonly unit: string;
}

/** All that differs in how rule sets are put into words. The narrator and the screens do the rest. */
export interface DungeonWords<Shown extends DungeonFrame = DungeonFrame, Event = unknown> {
  /** The name of each tile, in the order of the legend. */
  tiles(state: Shown['state']): Readonly<Record<string, string>>;
  /** What the game is called, where the id of its rules is no name. */
  title?(state: Shown['state']): string | undefined;
  goal(state: Shown['state']): string;
  /** What a pipe is told in the first fight. A person gets `tips`, which depend on the choice that is marked. */
  idea?(state: Shown['state']): string;
  tips(state: Shown['state'], marked: Action): Tip[];
  triumph(state: Shown['state']): string;
  whereabouts(state: Shown['state']): string;
  /** What an ending lists besides the party. */
  endingLines(state: Shown['state']): string[];
  /** The longer story of a finished game, if it has one. */
  chronicle?(state: Shown['state']): string[];
  /** What did most in it, the greatest first. */
  credits?(state: Shown['state']): RankedCredit[];
  log(events: readonly Event[]): Message[];
  party(state: Shown['state']): Message[];
  /** All that is on screen now, with its real numbers. */
  explain(state: Shown['state']): Message[];
  /** What the party has left to spend or to do, a sentence for each. */
  supplies(state: Shown['state']): string[];
  /** What lies around, where that is not told in steps over the map. */
  surroundings?(state: Shown['state']): string[] | undefined;
  /** What is about to make a fight harder, a few words for each. */
  countdown?(state: Shown['state']): string[];
  aboutMonster(frame: Shown, monster: FoeOf<Shown['state']>): Remarks;
  aboutMember(frame: Shown, member: MemberOf<Shown['state']>): Remarks;
  /** The words for any action of a fight but `flee`, `auto` and `undo`. */
  move(state: Shown['state'], action: Action): ChoiceText;
  /** For the rule set's own phases and actions: how things stand, and what an action will do. */
  situation?(frame: Shown): string[];
  choice?(state: Shown['state'], action: Action): string;
  /** What to ask a person before a legal action, and the action that is made for a person after another. */
  confirmation?(state: Shown['state'], action: Action): Confirmation | undefined;
  followUp?(before: Shown['state'], state: Shown['state']): Action | undefined;
  /** The actions that plain mode numbers, if not all in their usual order. */
  numbered?(state: Shown['state'], actions: readonly Action[]): readonly Action[];
  /** The letters that stand in the place of numbers for the last choices of a list, by their verbs. */
  readonly letters?: ReadonlyMap<string, string>;
  json(frame: Shown, events: readonly Event[]): object;
  /** The words that were promised to any pipe, and those to one without `--plain`, where a person is now told more. */
  readonly forPipes?: Partial<DungeonWords<Shown, Event>>;
  readonly forScripts?: Partial<DungeonWords<Shown, Event>>;
}
