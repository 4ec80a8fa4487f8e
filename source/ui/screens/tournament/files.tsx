import { fileURLToPath } from 'node:url';
import type { ReactElement } from 'react';
import { STANDARD_SPECIES } from '../../../arena/creatures';
import { LIMITS } from '../../../core/limits';
import { readUpTo } from '../../../storage/read-file';
import { pathOf } from '../../../storage/typed-path';
import { parseCreatures } from '../../../text/input/creature-table';
import { parseRoster } from '../../../text/input/roster';
import type { Message } from '../../../text/words';
import { type MenuItem, MenuScreen } from '../../components/menu';
import { picture } from '../../draw/art';
import { arenaTableau } from '../../pictures/tableaux';
import { actions, useGame } from '../../store/store';

const EXAMPLES = [
  { label: 'Grudge match', note: 'An example: three against three', roster: 'grudge-match.csv' },
  { label: 'Eight a side', note: 'An example: a close-run thing', roster: 'eight-a-side.csv' },
  {
    label: 'Menagerie',
    note: 'An example with custom creatures',
    roster: 'menagerie.csv',
    creatures: 'creatures.csv',
  },
];

function examplePath(name: string): string {
  // From the built file in dist/.
  return fileURLToPath(new URL(`../assets/examples/${name}`, import.meta.url));
}

/** Loads either file or both and opens the set-up, under a sheet with the warnings if there are any. */
function load({ creatures, roster }: { readonly creatures?: string; readonly roster?: string }): void {
  const messages: Message[] = [];
  const warn = (text: string): void => void messages.push({ text, tone: 'gold' });
  const read = (file: string): Buffer => readUpTo(file, LIMITS.tableBytes);
  if (creatures !== undefined)
    useGame.setState({ species: parseCreatures(creatures, read(creatures), warn) });
  const { species } = useGame.getState();
  actions.setUp(roster === undefined ? {} : { teams: parseRoster(roster, read(roster), species, warn) });
  if (messages.length > 0) actions.showSheet({ title: 'Loaded, with warnings', messages });
}

function fileItem(label: string, note: string, example: string, submit: (file: string) => void): MenuItem {
  const prompt = {
    title: label,
    question: `Type the path of a table. ${note}. Enter alone takes an example.`,
    offer: examplePath(example),
    limit: LIMITS.lineLength,
    isPath: true,
    submit: (typed: string) => submit(pathOf(typed)),
  };
  return { label, note, open: () => actions.open({ screen: 'prompt', prompt }) };
}

export function FilesScreen(): ReactElement {
  const hasCustom = useGame((state) => state.species !== STANDARD_SPECIES);
  const examples = EXAMPLES.map(({ label, note, roster, creatures }) => ({
    label,
    note,
    open: () =>
      actions.attempt(() =>
        load({ roster: examplePath(roster), creatures: creatures && examplePath(creatures) }),
      ),
  }));
  return (
    <MenuScreen
      title="Tournament · Load"
      about="A roster and a creature file are tables, as a spreadsheet saves them in CSV. Load your creatures before a roster that uses them."
      tableau={arenaTableau('scroll')}
      banner={picture('unknown', 'a')}
      items={[
        ...examples,
        fileItem('Your roster', 'Columns: team, type, name', 'grudge-match.csv', (roster) =>
          load({ roster }),
        ),
        fileItem(
          'Your creatures',
          'Columns: type, attack, defense, armor, strength',
          'creatures.csv',
          (creatures) => load({ creatures }),
        ),
        hasCustom && {
          label: 'Only the five',
          note: 'Put the custom creatures away',
          open: () => useGame.setState({ species: STANDARD_SPECIES }),
        },
      ]}
    />
  );
}
