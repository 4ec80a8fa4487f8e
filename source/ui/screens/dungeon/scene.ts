import type { Moment } from '../../../core/moment';
import type { Identity } from '../../../dungeon/combatant';
import type { Size } from '../../../dungeon/level';
import type { DungeonFrame } from '../../../dungeon/rule-set';
import type { FoeOf, MemberOf } from '../../../dungeon/state';
import type { DungeonGame } from '../../../games/dungeon/game';
import type { Message } from '../../../text/words';
import type { Line } from '../../graphics/line';
import type { Cue } from '../../graphics/motion/animation';
import type { Bindings } from '../../kit/keys/commands';
import type { Show } from '../../kit/show';
import { actions } from '../../store/store';
import { partyIllustration } from './figures';

/** What a fight's view says about one combatant, besides its health. */
export interface Notes {
  /** The damage that is on its way to it. */
  readonly coming?: number;
  /** What it will do, or what it is in for. */
  readonly outlook?: Message;
  readonly tags: readonly string[];
}

/** What a rule set brings to the views that all dungeons have. */
export interface Theme<Shown extends DungeonFrame = DungeonFrame> {
  /** The keys of its scenery and of a member's sprite. */
  placeOf(state: Shown['state']): string;
  artOf(member: Identity): string;
  /** The line with which a floor or a boss has just made its entrance. */
  greeting(moment: Moment<Shown>): string | undefined;
  /** What the pane beside the map shows under the party, given the room that nothing else wants. */
  mapNotes(state: Shown['state'], room: Size): Line[];
  /** Whose turn it is in a fight. */
  turnTitle(state: Shown['state']): string;
  /** The heading over the members' notes, and the notes. */
  partyNote(frame: Shown): string;
  notesOn(frame: Shown): {
    member(member: MemberOf<Shown['state']>): Notes;
    monster(monster: FoeOf<Shown['state']>): Notes;
  };
  readonly missIsCharm: boolean;
  /** Cues for what changed in a fight without an event. */
  flourishes?(before: Shown['state'], after: Shown['state']): Cue[];
}

/** A moment of a dungeon, in play or in a replay. */
export interface Turn<Shown extends DungeonFrame = DungeonFrame> {
  readonly game: DungeonGame;
  readonly theme: Theme<Shown>;
  readonly moment: Moment<Shown>;
  /** The frame that led to this one, if that has just happened. */
  readonly before?: Shown;
  /** Counts the actions, so that each prompt can be told from the last. */
  readonly turn: number;
  readonly log: readonly Message[];
}

/** A turn as it is being shown. */
export interface Scene<Shown extends DungeonFrame = DungeonFrame> extends Turn<Shown> {
  readonly show: Show;
}

export interface SceneProps<Shown extends DungeonFrame = DungeonFrame> {
  readonly scene: Scene<Shown>;
}

export function headingOf(
  { game, moment }: Turn,
  { state }: DungeonFrame = moment.frame,
): { title: string; status: string } {
  const title = state.fight
    ? `Fight · Round ${state.fight.round}`
    : `${game.name} · ${game.words.whereabouts(state)}`;
  return { title, status: `Treasure ${state.party.treasure} · Seed ${state.seed}` };
}

/** The pages that can be opened at any time. The explanation begins with what the screen has `cutOff`. */
export function sheetBindings(
  { game: { words }, theme, moment, log }: Turn,
  cutOff: readonly Message[] = [],
): Bindings {
  const { state } = moment.frame;
  const show = (title: string, messages: readonly Message[]): void =>
    actions.showSheet({ title, messages, illustration: partyIllustration(theme, state) });
  return {
    explain: () => show('Explained', [...cutOff, ...words.explain(state)]),
    party: () => show('Party', words.party(state)),
    messages: () => actions.showSheet({ title: 'Messages', messages: log, startAtEnd: true }),
  };
}

/** A key for a command, for as long as that is legal. */
export function binding({ moment }: Turn, command: string): (() => void) | false {
  return moment.frame.actions.includes(command) && (() => actions.act(command));
}
