import type { ReactElement } from 'react';
import { LIMITS } from '../../../core/limits';
import { DEFAULT_SIZE } from '../../../rulesets/classic/levels';
import { dailySeed, freshSeed } from '../../../storage/seeds';
import { parseSize } from '../../../text/input/values';
import { MenuScreen } from '../../components/menu';
import { picture } from '../../draw/art';
import { dungeonTableau } from '../../pictures/tableaux';
import { actions } from '../../store/store';

function askForSeed(title: string, submit: (seed: string) => void): void {
  const question = 'Type a seed. Any text will do, and the same seed always gives the same dungeon.';
  actions.open({
    screen: 'prompt',
    prompt: { title, question, offer: freshSeed(), limit: LIMITS.seedLength, submit },
  });
}

function askForSize(seed: string): void {
  const question = 'How large is each level, from 5x5 to 100x100?';
  const submit = (size: string): void => actions.newDungeon('classic', seed, parseSize(size));
  actions.open({
    screen: 'prompt',
    prompt: {
      title: 'Classic',
      question,
      offer: `${DEFAULT_SIZE.width}x${DEFAULT_SIZE.height}`,
      limit: 9,
      submit,
    },
  });
}

export function DungeonMenu(): ReactElement {
  return (
    <MenuScreen
      title="Dungeon"
      about="Classic is a short stroll that is hard to lose. Descent is the campaign, where your choices decide. A daily game is the same for everyone."
      tableau={dungeonTableau()}
      banner={picture('gate', 'gold')}
      items={[
        {
          label: 'Classic',
          note: 'Two open levels to clear; a gentle start',
          open: () => actions.newDungeon('classic'),
        },
        {
          label: 'Descent',
          note: 'Five floors, five bosses, relics; hard',
          open: () => actions.newDungeon('descent'),
        },
        {
          label: 'Daily Classic',
          note: "Today's seed, the same for everyone",
          open: () => actions.newDungeon('classic', dailySeed()),
        },
        {
          label: 'Daily Descent',
          note: "Today's seed, the same for everyone",
          open: () => actions.newDungeon('descent', dailySeed()),
        },
        {
          label: 'Custom Classic',
          note: 'Your own seed and size',
          open: () => askForSeed('Classic', askForSize),
        },
        {
          label: 'Custom Descent',
          note: 'Your own seed',
          open: () => askForSeed('Descent', (seed) => actions.newDungeon('descent', seed)),
        },
      ]}
    />
  );
}
