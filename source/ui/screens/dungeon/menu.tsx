import type { ReactElement } from 'react';
import { LIMITS } from '../../../core/limits';
import type { DungeonGame } from '../../../games/dungeon/game';
import { dungeonNamed, DUNGEONS } from '../../../games/index';
import { dailySeed, freshSeed } from '../../../storage/seeds';
import { parseSize } from '../../../text/input/values';
import { type MenuItem, MenuScreen } from '../../components/menu';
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
  if (!game.defaultSize) return setOut(game, seed);
  const question = 'How large is each level, from 5x5 to 100x100?';
  const offer = `${game.defaultSize.width}x${game.defaultSize.height}`;
  const submit = (size: string): void => actions.newGame(game, { seed, size: parseSize(size) });
  actions.open({ screen: 'prompt', prompt: { title: game.name, question, offer, limit: 9, submit } });
}

function setOut(game: DungeonGame, seed?: string): void {
  if (game.hardships) actions.open({ screen: 'ladder', game, seed });
  else actions.newGame(game, { seed });
}

function GateMenu(props: { title: string; about: string; items: readonly MenuItem[] }): ReactElement {
  return <MenuScreen {...props} tableau={dungeonTableau()} banner={picture('gate', 'gold')} />;
}

export function DungeonMenu(): ReactElement {
  return (
    <GateMenu
      title="Dungeon"
      about="Classic is a short stroll that is hard to lose. Descent is the first campaign, where your choices decide. Expedition is the long game: heroes learn, and no two runs are alike. A daily game is the same for everyone."
      items={[
        ...DUNGEONS.map((game) => ({ label: game.name, note: game.note, open: () => setOut(game) })),
        ...DUNGEONS.map((game) => ({
          label: `Daily ${game.name}`,
          note: "Today's seed, the same for everyone",
          open: () => actions.newGame(game, { seed: dailySeed() }),
        })),
        {
          label: 'Custom',
          note: 'Your own seed, or size',
          open: () => actions.open({ screen: 'custom-dungeon' }),
        },
        {
          label: 'Codex',
          note: "Expedition's monsters, relics and skills",
          open: () => actions.open({ screen: 'codex', game: dungeonNamed('expedition') }),
        },
      ]}
    />
  );
}

export function CustomMenu(): ReactElement {
  return (
    <GateMenu
      title="Dungeon · Custom"
      about="The same seed always gives the same dungeon, so a friend can try yours."
      items={DUNGEONS.map((game) => ({
        label: game.name,
        note: game.defaultSize ? 'Your own seed and size' : 'Your own seed',
        open: () => askForSeed(game),
      }))}
    />
  );
}
