import type { ComponentType, ReactNode } from 'react';
import type { Moment } from '../../../core/moment';
import type { DungeonEvent } from '../../../dungeon/events';
import type { DungeonFrame } from '../../../dungeon/frame';
import type { DungeonGame } from '../../../games/dungeon/game';
import type { Message } from '../../../text/words';
import { useFlash } from '../../components/timers';
import { NOBODY, type Struck, struckBy } from '../../draw/combatants';
import type { Bindings } from '../../keys/commands';
import { actions } from '../../store/store';

/** What the views of a dungeon draw, in play and in a replay alike. */
export interface Scene<Shown extends DungeonFrame = DungeonFrame> {
  readonly game: DungeonGame;
  readonly moment: Moment<Shown>;
  /** The frame that led to this one, if that has just happened. */
  readonly before?: Shown;
  /** Counts the actions, so that each prompt can be told from the last. */
  readonly turn: number;
  readonly log: readonly Message[];
}

export interface SceneProps<Shown extends DungeonFrame = DungeonFrame> {
  readonly scene: Scene<Shown>;
}

/** What a rule set brings to the screen. */
export interface DungeonLook<Shown extends DungeonFrame, Phase extends string> {
  /** A screen for each phase of play. */
  readonly phases: Readonly<Record<Phase, ComponentType<SceneProps<Shown>>>>;
  /** The two views of a replay, which take no keys. `children` go where a fight's choices would. */
  readonly MapView: ComponentType<SceneProps<Shown>>;
  readonly FightView: ComponentType<
    SceneProps<Shown> & { readonly title: string; readonly children: ReactNode }
  >;
}

export function useStruck({ events }: Moment): Struck {
  const common = events as readonly DungeonEvent[];
  const hasBlows = common.some(({ type }) => type === 'attack' || type === 'trap');
  return useFlash(hasBlows ? events : undefined) ? struckBy(common) : NOBODY;
}

export function headingOf({ game, moment }: Scene): { title: string; status: string } {
  const { state } = moment.frame;
  const title = state.fight
    ? `Fight · Round ${state.fight.round}`
    : `${game.name} · ${game.words.whereabouts(state)}`;
  return { title, status: `Treasure ${state.party.treasure} · Seed ${state.seed}` };
}

/** The pages that can be opened at any time. */
export function sheetBindings({ game: { words }, moment, log }: Scene): Bindings {
  const { state } = moment.frame;
  return {
    explain: () => actions.showSheet({ title: 'Explained', messages: words.explain(state) }),
    party: () => actions.showSheet({ title: 'Party', messages: words.party(state) }),
    messages: () => actions.showSheet({ title: 'Messages', messages: log, startAtEnd: true }),
  };
}

/** A key for a command, for as long as that is legal. */
export function binding({ moment }: Scene, command: string): (() => void) | false {
  return moment.frame.actions.includes(command) && (() => actions.act(command));
}
