import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Fighter, Species } from '../../../arena/species';
import { LIMITS } from '../../../core/limits';
import { at } from '../../../core/lists';
import type { Bindings } from '../../../flows/commands';
import { setUpHeading } from '../../../flows/team-editor';
import { fightersIn, numberedName, suggestName } from '../../../flows/team-edits';
import type { TeamSetup } from '../../../flows/teams';
import { withBestiary } from '../../../import/species-names';
import { freshDice } from '../../../storage/seeds';
import { isDefaultName, speciesNotes } from '../../../text/arena/species';
import { paragraphs, span } from '../../graphics/line';
import { speciesTable } from '../../graphics/species-table';
import { useBody, usePictures } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { useList } from '../../kit/list';
import { inside, Pane } from '../../kit/pane';
import { useTextField } from '../../kit/text-field';
import { ArenaStage } from '../arena-stage';
import { Screen } from '../screen';
import { type TeamCursor, TeamPanes, toneOf } from './team-panes';

interface Props extends Pick<TeamSetup, 'isLeague' | 'species' | 'squads'> {
  /** Whether the teams are still being filled up to their size. */
  readonly isEntering?: boolean;
  /** The fighter to replace or, just past a team's last, to add. */
  readonly cursor: TeamCursor;
  /** How large the team will be. */
  readonly size: number;
  readonly submit: (entry: Fighter) => void;
  /** While the type is being picked. */
  readonly bindings: Bindings;
}

/** So many have a digit. */
const PAGE = 9;
const NOTES_HEIGHT = 3;

/** One fighter: first its type, then its name. */
export function FighterScreen({
  isLeague,
  species: own,
  squads,
  isEntering,
  cursor: { team, place },
  size,
  submit,
  bindings,
}: Props): ReactElement {
  const body = useBody();
  const available = withBestiary(own);
  const squad = at(squads, team);
  const old = squad.entries[place];
  const [species, setSpecies] = useState<Species>();
  const name = useTextField(LIMITS.nameLength);
  const isRoomy = usePictures() && body.width >= 110 && body.height >= 40;
  const rows = body.height >= 40 ? Math.min(available.length, body.height - 20) : PAGE;
  const portrait = { width: isRoomy ? Math.min(60, body.width - 80) : 14, height: rows + 1 };
  const top = { width: body.width, height: portrait.height + NOTES_HEIGHT + 2 };
  const width = inside(top).width - portrait.width;
  const table = speciesTable(available, width - 4);
  const list = useList({
    items: available,
    line: table.line,
    onSelect: setSpecies,
    width,
    height: rows,
    initial: available.findIndex(({ id }) => id === (species ?? old?.species)?.id),
  });
  const shown = species ?? list.marked ?? at(available, 0);
  const keepsName = old && !isDefaultName(old.name, old.species.name);
  const offer = keepsName ? old.name : numberedName(shown, squad.entries.toSpliced(place, 1));
  const prompt = species
    ? [
        [],
        [`Name your ${species.name}, or press Enter.`],
        [],
        name.line(offer, width),
        [],
        [span(table.heading, 'quiet')],
        table.line(species),
      ]
    : [[span(`    ${table.heading}`, 'quiet')]];
  const notesWidth = inside(top).width;

  const naming: Bindings = {
    select: () => submit({ species: shown, name: name.value.trim() || offer }),
    suggest: () =>
      name.setValue(suggestName(shown, [...fightersIn(squads), { name: name.value }], freshDice())),
    back: () => setSpecies(undefined),
    help: false,
    quit: false,
  };
  return (
    <Screen
      {...setUpHeading(isLeague)}
      typing={species && name.typing}
      bindings={species ? naming : { ...list.bindings, ...bindings }}
      labels={{ select: species && 'accept' }}
    >
      <Pane
        title={`${squad.name}, fighter ${place + 1} of ${size}: ${species ? 'name' : 'type'}`}
        tone={toneOf(team)}
        note={species ? undefined : list.pageNote}
        {...top}
      >
        <Box height={portrait.height}>
          <Box width={width} flexDirection="column">
            <Lines lines={prompt} width={width} />
            {!species && list.element}
          </Box>
          <ArenaStage members={[{ species: shown, tone: toneOf(team) }]} {...portrait} />
        </Box>
        <Lines
          lines={paragraphs([speciesNotes(shown)], notesWidth)}
          width={notesWidth}
          height={NOTES_HEIGHT}
        />
      </Pane>
      <TeamPanes
        width={body.width}
        height={body.height - top.height}
        {...{ squads, team, place }}
        size={isEntering ? size : undefined}
      />
    </Screen>
  );
}
