import type { ReactElement } from 'react';
import { MenuScreen } from '../../components/menu';
import { arenaIllustration } from '../../graphics/illustrations';
import { letterArt } from '../../graphics/sprites';
import { actions } from '../../store/store';
import { useCreatureItems } from '../setup/files';

function openDuels(): void {
  actions.open({ screen: 'duel-grid' });
}

export function OddsMenu(): ReactElement {
  const creatureItems = useCreatureItems(() => {
    actions.back();
    openDuels();
  });
  return (
    <MenuScreen
      title="Odds"
      about="Odds are exact for teams of up to eight. Beyond that they are estimates, and say so."
      illustration={arenaIllustration('dice')}
      banner={letterArt('dice', 'a')}
      items={[
        {
          label: 'Duel table',
          note: 'Every creature against every other, with its price',
          open() {
            actions.recallCreatures();
            openDuels();
          },
        },
        {
          label: 'Team odds',
          note: 'Enter two teams; see their odds and the best order',
          open: () => actions.setUp(),
        },
        {
          label: 'Bots',
          note: 'How often three ways of playing win Descent',
          open: () => actions.open({ screen: 'bots' }),
        },
        ...creatureItems,
      ]}
    />
  );
}
