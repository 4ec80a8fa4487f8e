import type { ComponentType, ReactElement } from 'react';
import type { Frame } from '../../core/moment';
import type { Game } from '../../games/game';
import { GAMES } from '../../games/index';
import { tournament, type TournamentFrame } from '../../games/tournament/game';
import type { Recording } from '../../storage/recording';
import type { MenuItem } from '../components/menu';
import { draftIllustration, type Illustration, teamsIllustration } from '../graphics/illustrations';
import type { Play } from '../store/state';
import { actions, useGame } from '../store/store';
import { campaignScreens } from './campaign/screens';
import { classicScreens } from './classic';
import { DraftPlay } from './draft/play';
import { DraftReplay } from './draft/replay';
import { leagueScreens } from './league/screens';

export interface GameScreens {
  /** Leads from the title menu to a new game. Dungeons have a menu of their own. */
  readonly begin?: () => void;
  /** Who takes part, for History. */
  readonly portrait: (outset: Frame) => Illustration;
  readonly Play: ComponentType<{ readonly play: Play }>;
  readonly Replay: ComponentType<{ readonly recording: Recording }>;
}

/** By a game's `engine`. */
const SCREENS: Readonly<Record<string, GameScreens>> = {
  classic: classicScreens,
  campaign: campaignScreens,
  draft: {
    begin: () => actions.open({ screen: 'draft-menu' }),
    portrait: draftIllustration,
    Play: DraftPlay,
    Replay: DraftReplay,
  },
  league: leagueScreens,
};

function screensOf({ engine }: Game): GameScreens {
  const screens = SCREENS[engine];
  if (!screens) throw new RangeError(`There are no screens for "${engine}"`);
  return screens;
}

export function portraitOf(game: Game, outset: Frame): Illustration {
  return game === tournament
    ? teamsIllustration((outset as TournamentFrame).state.teams)
    : screensOf(game).portrait(outset);
}

export function titleItems(): MenuItem[] {
  return GAMES.flatMap(({ engine, label, note }) => {
    const open = SCREENS[engine]?.begin;
    return open ? { label, note, open } : [];
  });
}

export function GameScreen(): ReactElement | null {
  const play = useGame((state) => state.play);
  if (!play) return null;
  const { Play } = screensOf(play.run.game);
  return <Play play={play} />;
}

export function ReplayScreen({ recording }: { readonly recording: Recording }): ReactElement {
  const { Replay } = screensOf(recording.game);
  return <Replay recording={recording} />;
}
