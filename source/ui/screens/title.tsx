import { useApp } from 'ink';
import { type ReactElement, useState } from 'react';
import { gameName } from '../../storage/fame';
import { glanceAtHistory } from '../../storage/history';
import { localDate } from '../../text/words';
import { MenuScreen } from '../components/menu';
import { titleIllustration } from '../graphics/illustrations';
import { banner } from '../graphics/sprites';
import { actions, useGame } from '../store/store';
import { titleItems } from './games';

export function TitleScreen(): ReactElement {
  const { exit } = useApp();
  const [{ unfinished, isEmpty }] = useState(glanceAtHistory);
  return (
    <MenuScreen
      title="crawlbrawl"
      about="Dungeons to clear, and an arena with a tournament, a draft and a league. Start with Dungeon. Every move is saved as you make it, so you can leave at any time."
      illustration={titleIllustration()}
      banner={banner(
        'logo',
        'a',
        useGame(({ unicode }) => unicode),
      )}
      motto={`Five heroes below, five creatures above. ${isEmpty ? 'New here? Press Enter twice.' : 'Every move is saved.'}`}
      bindings={{ back: false }}
      items={[
        unfinished !== undefined && {
          label: 'Continue',
          note: `${gameName(unfinished)}, ${localDate(unfinished.at)}, seed ${unfinished.seed}`,
          open: () => actions.resume(unfinished.file),
        },
        {
          label: 'Dungeon',
          note: 'Start here: lead a party past monsters and traps',
          open: () => actions.open({ screen: 'dungeon-menu' }),
        },
        {
          label: 'Tournament',
          note: 'Enter two teams of creatures and watch them fight',
          open: () => actions.setUp(),
        },
        { label: 'Odds', note: 'Who beats whom, exactly', open: () => actions.open({ screen: 'odds-menu' }) },
        {
          label: 'History',
          note: 'Past games, replays and the hall of fame',
          open: () => actions.open({ screen: 'history' }),
        },
        ...titleItems(),
        {
          label: 'Settings',
          note: 'Motion, pictures, the mouse and the keys',
          open: () => actions.open({ screen: 'settings' }),
        },
        { label: 'Quit', open: () => exit() },
      ]}
    />
  );
}
