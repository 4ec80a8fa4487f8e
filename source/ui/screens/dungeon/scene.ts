import { type ReactElement, useMemo } from 'react';
import type { CampaignEvent } from '../../../campaign/model/events';
import type { Moment } from '../../../core/moment';
import type { Identity } from '../../../dungeon/combatant';
import type { DungeonEvent } from '../../../dungeon/events';
import type { Size } from '../../../dungeon/level';
import type { DungeonFrame } from '../../../dungeon/rule-set';
import { type DungeonState, type FoeOf, type MemberOf, monstersOf } from '../../../dungeon/state';
import type { Bindings } from '../../../flows/commands';
import type { OpenQuestion } from '../../../flows/turn';
import type { DungeonGame } from '../../../games/dungeon/game';
import type { Confirmation } from '../../../text/narrator';
import type { Message } from '../../../text/words';
import { type Illustration, rowIllustration } from '../../graphics/illustrations';
import type { Line } from '../../graphics/line';
import { AT_REST, type Cue } from '../../graphics/motion/animation';
import { arrivalCue, discoveryCues, fightCues, walkCues } from '../../graphics/motion/dungeon';
import type { Sprite } from '../../graphics/sprites';
import type { Labels } from '../../kit/keys/legend';
import { useKeyName } from '../../kit/keys/use-keys';
import { type Script, type Show, useFrame, useShow } from '../../kit/show';
import { actions } from '../../store/store';

/** What a fight's view says about one combatant, besides its health. */
export interface Notes {
  /** The damage that is on its way to the combatant. */
  readonly coming?: number;
  /** What a monster will do, or what a member is in for. */
  readonly outlook?: Message;
  readonly tags: readonly string[];
}

/** What a rule set brings to the views that all dungeons have. */
export interface Theme<Shown extends DungeonFrame = DungeonFrame> {
  /** The id of the level's scenery. */
  sceneryOf(state: Shown['state']): string;
  spriteOf(state: Shown['state'], who: Identity): Sprite;
  /** The line with which a floor or a boss has just made its entrance. */
  greeting(moment: Moment<Shown>): string | undefined;
  /** What the pane beside the map shows under the party, given the room that nothing else wants. */
  mapNotes(state: Shown['state'], room: Size): Line[];
  /** The view of a level that is not a map of tiles. */
  levelView?(scene: Scene<Shown>, left: Shown | undefined): ReactElement | undefined;
  /** Whose turn it is in a fight. */
  turnTitle(state: Shown['state']): string;
  /** The notes on each combatant, as they would be after the choice that is marked, and the heading over the members'. */
  notesOn(
    frame: Shown,
    marked?: string,
  ): {
    readonly heading: string;
    member(member: MemberOf<Shown['state']>): Notes;
    monster(monster: FoeOf<Shown['state']>): Notes;
  };
  readonly missIsDodge: boolean;
  /** Cues for what changed in a fight without an event. */
  extraCues?(before: Shown['state'], after: Shown['state']): Cue[];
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
  /** What the player is being asked before a command is played. */
  readonly question?: OpenQuestion;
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
  const warnings = game.words.countdown?.(state) ?? [];
  const title = state.fight
    ? ['Fight', `Round ${state.fight.round}`, ...warnings].join(' · ')
    : `${game.name} · ${game.words.whereabouts(state)}`;
  // Two warnings leave no room for the seed in the smallest window.
  const seed = warnings.length > 1 ? '' : ` · Seed ${state.seed}`;
  return { title, status: `Treasure ${state.party.treasure}${seed}` };
}

/** The pages that can be opened at any time. The explanation begins with what the screen has `cutOff`. */
export function pageBindings(
  { game: { words }, theme, moment, log }: Turn,
  cutOff: readonly Message[] = [],
): Bindings {
  const { state } = moment.frame;
  const show = (title: string, messages: readonly Message[], startAtEnd?: boolean): void =>
    actions.showPage({ title, messages, startAtEnd, illustration: partyIllustration(theme, state) });
  return {
    explain: () => show('Explained', [...cutOff, ...words.explain(state)]),
    party: () => show('Party', words.party(state)),
    messages: () => show('Messages', log, true),
  };
}

/** A key for a command, for as long as that is legal. */
export function binding({ moment }: Turn, command: string): (() => void) | false {
  return moment.frame.actions.includes(command) && (() => actions.act(command));
}

/** A command can end one view and open another: the walk into a fight, or the blow that wins it. */
interface TurnScripts {
  readonly leaving?: Script;
  readonly entering?: Script;
}

function scriptOf(cues: readonly Cue[]): Script | undefined {
  return cues.length > 0 ? () => cues : undefined;
}

/** What to show of a turn, in the view that it leaves and in the one that it is in. */
function scriptsOf<Shown extends DungeonFrame>({ theme, moment, before }: Turn<Shown>): TurnScripts {
  if (!before) return {};
  const was = before.state;
  const now = moment.frame.state;
  const fighting: Script = () => [
    ...fightCues(
      moment.events as readonly CampaignEvent[],
      [...was.party.members, ...monstersOf(was)],
      theme.missIsDodge,
    ),
    ...(theme.extraCues?.(was, now) ?? []),
  ];
  if (was.fight) return now.fight ? { entering: fighting } : { leaving: fighting };
  const events = moment.events as readonly DungeonEvent[];
  const walk = walkCues(events);
  if (!now.fight && theme.greeting(moment))
    return { leaving: scriptOf(walk), entering: () => [arrivalCue()] };
  const walking = scriptOf([...walk, ...discoveryCues(events)]);
  if (now.phase === 'explore') return { entering: walking };
  return { leaving: walking, entering: now.fight ? fighting : undefined };
}

/** Plays a turn. While `left` is there, the view of that frame is still to be shown. */
export function useScene<Shown extends DungeonFrame>(
  turn: Turn<Shown>,
  speed: number = 1,
): { scene: Scene<Shown>; left: Shown | undefined } {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a turn is made anew on each render, and its moment is not
  const { leaving, entering } = useMemo(() => scriptsOf(turn), [turn.moment]);
  const last = useShow(leaving, speed, true);
  const isLeaving = useFrame(last, (frame) => frame !== AT_REST);
  const next = useShow(isLeaving ? undefined : entering, speed);
  return { scene: { ...turn, show: isLeaving ? last : next }, left: isLeaving ? turn.before : undefined };
}

export function partySprites(theme: Theme, state: DungeonState): Sprite[] {
  return state.party.members.map(({ who }) => theme.spriteOf(state, who));
}

export function partyIllustration(theme: Theme, state: DungeonState): Illustration {
  return rowIllustration(theme.sceneryOf(state), partySprites(theme, state));
}

/** The keys of a screen that asks a question. Enter and the digits, which were just in use, are not among them. */
export function answering({ yes, no }: Confirmation): { about: string; bindings: Bindings; labels: Labels } {
  const refuse = (): void => actions.answer(false);
  return {
    about: 'There is no way back from this.',
    bindings: { confirm: () => actions.answer(true), refuse, back: refuse },
    labels: { confirm: yes, refuse: no },
  };
}

/** The words that stand wherever room ran out. */
export function useShowsAll(): string {
  return `${useKeyName('explain')} shows all`;
}

/** A pane's note, which names the key that shows everything if the pane had to cut something. */
export function useCutNote(isCut: boolean, note?: string): string | undefined {
  const showsAll = useShowsAll();
  return isCut ? `${note ?? ''} ${showsAll}`.trim() : note;
}
