import type { ReactElement } from 'react';
import { STANDARD_SPECIES } from '../../../arena/creature';
import { TEAMS } from '../../../arena/species';
import { LIMITS } from '../../../core/limits';
import type { Warn } from '../../../import/findings';
import { parseSquads } from '../../../import/roster';
import { paired, squadsOf } from '../../../import/teams';
import { examplePath, examplesFor } from '../../../storage/examples';
import { readUpTo } from '../../../storage/read-file';
import { typedPath } from '../../../storage/typed-path';
import type { Message } from '../../../text/words';
import { type MenuItem, MenuScreen } from '../../components/menu';
import { arenaIllustration } from '../../graphics/illustrations';
import { letterArt } from '../../graphics/sprites';
import { actions, useGame } from '../../store/store';
import { useOccasion } from './occasion';

/** Shows what a load had to warn of, over the screen that it led to. */
function loading(load: (warn: Warn) => void): void {
  const messages: Message[] = [];
  load((text) => messages.push({ text, tone: 'gold' }));
  if (messages.length > 0) actions.showSheet({ title: 'Loaded, with warnings', messages });
}

/** More than two teams make a league, whatever was being set up. */
function loadRoster(file: string, warn: Warn): void {
  const { species, enrolment } = useGame.getState();
  const squads = parseSquads(file, readUpTo(file, LIMITS.tableBytes), species, warn);
  const isLeague = enrolment.isLeague || squads.length > TEAMS.length;
  actions.setUp({ isLeague, squads: isLeague ? squads : squadsOf(paired(squads)) });
}

function fileItem(
  label: string,
  note: string,
  offer: string,
  load: (file: string, warn: Warn) => void,
): MenuItem {
  const prompt = {
    title: label,
    question: `Type the path of a table. ${note}. Enter alone takes the one shown.`,
    offer,
    limit: LIMITS.lineLength,
    isPath: true,
    submit: (typed: string) => loading((warn) => load(typedPath(typed), warn)),
  };
  return { label, note, open: () => actions.open({ screen: 'prompt', prompt }) };
}

/** The menu items that load a creature file, after which `next` leaves the prompt, and that put it away. */
export function useCreatureItems(next: () => void): (MenuItem | false)[] {
  const remembered = useGame((state) => state.settings.creatures[0]);
  const hasCustom = useGame((state) => state.species !== STANDARD_SPECIES) || remembered !== undefined;
  const offer = remembered ?? examplePath('creatures.csv');
  return [
    fileItem('Your creatures', 'Columns: type, attack, defense, armor, strength', offer, (file, warn) => {
      actions.adoptCreatures(file, warn);
      next();
    }),
    hasCustom && {
      label: 'Put them away',
      note: 'Forget the custom creatures; their file stays',
      open: actions.forgetCreatures,
    },
  ];
}

export function FilesScreen(): ReactElement {
  const { name } = useOccasion();
  const { isLeague, count } = useGame((state) => state.enrolment);
  const creatureItems = useCreatureItems(() => actions.setUp({ isLeague, count }));
  const examples = examplesFor(isLeague).map(({ label, note, roster, creatures }) => {
    const load = (warn: Warn): void => {
      if (creatures) actions.borrowCreatures(examplePath(creatures), warn);
      loadRoster(examplePath(roster), warn);
    };
    return { label, note, open: () => actions.attempt(() => loading(load)) };
  });
  const example = examplePath(isLeague ? 'league.csv' : 'grudge-match.csv');
  return (
    <MenuScreen
      title={`${name} · Load`}
      about="A roster and a creature file are tables, as a spreadsheet saves them in CSV. Load your creatures before a roster that uses them; they are remembered."
      illustration={arenaIllustration('scroll')}
      banner={letterArt('unknown', 'a')}
      items={[
        ...examples,
        fileItem('Your roster', 'Columns: team, type, name', example, loadRoster),
        ...creatureItems,
      ]}
    />
  );
}
