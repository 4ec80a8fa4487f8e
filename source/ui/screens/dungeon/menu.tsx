import type { ComponentProps, ReactElement } from 'react';
import { LIMITS } from '../../../core/limits';
import type { DungeonGame } from '../../../games/dungeon/game';
import { DUNGEONS } from '../../../games/index';
import { parseSize, SIZE_RANGE } from '../../../import/values';
import { dailySeed, freshSeed } from '../../../storage/seeds';
import { MenuScreen } from '../../components/menu';
import { dungeonIllustration } from '../../graphics/illustrations';
import { letterArt } from '../../graphics/sprites';
import type { Prompt } from '../../store/state';
import { actions } from '../../store/store';

function ask(game: DungeonGame, prompt: Omit<Prompt, 'title'>): void {
  actions.open({
    screen: 'prompt',
    prompt: { ...prompt, title: game.name, illustration: dungeonIllustration() },
  });
}

function askForSeed(game: DungeonGame): void {
  ask(game, {
    question: 'Type a seed. Any text will do, and the same seed always gives the same dungeon.',
    offer: freshSeed(),
    limit: LIMITS.seedLength,
    submit: (seed) => askForSize(game, seed),
  });
}

function askForSize(game: DungeonGame, seed: string): void {
  if (!game.defaultSize) return setOut(game, seed);
  ask(game, {
    question: `How large is each level, from ${SIZE_RANGE}?`,
    offer: `${game.defaultSize.width}x${game.defaultSize.height}`,
    limit: 9,
    submit: (size) => actions.newGame(game, { seed, size: parseSize(size) }),
  });
}

function setOut(game: DungeonGame, seed?: string): void {
  if (game.ladder) actions.open({ screen: 'ladder', game, seed });
  else actions.newGame(game, { seed });
}

function GateMenu(props: Omit<ComponentProps<typeof MenuScreen>, 'illustration' | 'banner'>): ReactElement {
  return <MenuScreen {...props} illustration={dungeonIllustration()} banner={letterArt('gate', 'gold')} />;
}

export function DungeonMenu(): ReactElement {
  return (
    <GateMenu
      title="Dungeon"
      about="Classic is a short stroll that is hard to lose. Descent is the first campaign, where your choices decide. Expedition is the long game: heroes learn, and no two runs are alike. A daily game is the same for everyone."
      motto="Start with Classic. Descent asks for thought, and Expedition for a plan."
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
        ...DUNGEONS.filter(({ ladder }) => ladder).map((game) => ({
          label: 'Codex',
          note: `${game.name}'s monsters, relics and skills`,
          open: () => actions.open({ screen: 'codex', game }),
        })),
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
