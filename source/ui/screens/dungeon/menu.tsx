import type { ReactElement } from 'react';
import { LIMITS } from '../../../core/limits';
import type { DungeonGame } from '../../../games/dungeon/game';
import { DUNGEONS } from '../../../games/index';
import { dailySeed, freshSeed } from '../../../storage/seeds';
import { parseSize } from '../../../text/input/values';
import { MenuScreen } from '../../components/menu';
import { picture } from '../../draw/art';
import { dungeonTableau } from '../../pictures/tableaux';
import { actions } from '../../store/store';

function askForSeed(game: DungeonGame): void {
  const question = 'Type a seed. Any text will do, and the same seed always gives the same dungeon.';
  const submit = (seed: string): void => askForSize(game, seed);
  actions.open({
    screen: 'prompt',
    prompt: { title: game.name, question, offer: freshSeed(), limit: LIMITS.seedLength, submit },
  });
}

function askForSize(game: DungeonGame, seed: string): void {
  if (!game.defaultSize) return actions.newGame(game, { seed });
  const question = 'How large is each level, from 5x5 to 100x100?';
  const offer = `${game.defaultSize.width}x${game.defaultSize.height}`;
  const submit = (size: string): void => actions.newGame(game, { seed, size: parseSize(size) });
  actions.open({ screen: 'prompt', prompt: { title: game.name, question, offer, limit: 9, submit } });
}

export function DungeonMenu(): ReactElement {
  return (
    <MenuScreen
      title="Dungeon"
      about="Classic is a short stroll that is hard to lose. Descent is the campaign, where your choices decide. A daily game is the same for everyone."
      tableau={dungeonTableau()}
      banner={picture('gate', 'gold')}
      items={[
        ...DUNGEONS.map((game) => ({ label: game.name, note: game.note, open: () => actions.newGame(game) })),
        ...DUNGEONS.map((game) => ({
          label: `Daily ${game.name}`,
          note: "Today's seed, the same for everyone",
          open: () => actions.newGame(game, { seed: dailySeed() }),
        })),
        ...DUNGEONS.map((game) => ({
          label: `Custom ${game.name}`,
          note: game.defaultSize ? 'Your own seed and size' : 'Your own seed',
          open: () => askForSeed(game),
        })),
      ]}
    />
  );
}
