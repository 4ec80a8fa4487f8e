import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Entry, Species } from '../../../arena/species';
import { LIMITS } from '../../../core/limits';
import { teamName } from '../../../text/arena/rounds';
import { abilitySentences } from '../../../text/arena/species';
import { TOURNAMENT_RULES } from '../../../text/arena/rules';
import { teamsOf } from '../../../text/input/team-list';
import { Lines } from '../../components/lines';
import { useList } from '../../components/list';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { useTextField } from '../../components/text-field';
import { usePictures } from '../../components/use-pictures';
import { paragraphs, span } from '../../draw/line';
import { SPECIES_HEADING, speciesLine } from '../../draw/lineups';
import type { Bindings } from '../../keys/commands';
import { actions, useGame } from '../../store/store';
import { Cast } from './cast';
import { suggestName, withRandomTeam } from './enrolment';
import { TeamPanes } from './team-panes';

interface Props {
  readonly size: number;
  readonly entries: readonly Entry[];
  readonly quit: () => void;
}

/** One fighter: first its type, then its name. */
export function FighterStep({ size, entries, quit }: Props): ReactElement {
  const body = useBody();
  const available = useGame((state) => state.species);
  const [species, setSpecies] = useState<Species>();
  const name = useTextField(LIMITS.nameLength);
  const rows = Math.min(available.length, 9);
  const isRoomy = usePictures() && body.width >= 100 && body.height >= 40;
  const portrait = isRoomy
    ? { width: body.width - 70, height: 15 }
    : { width: 14, height: Math.max(7, rows + 2) };
  const top = { width: body.width, height: portrait.height + 4 };
  const width = inside(top).width - portrait.width;
  const list = useList({
    items: available,
    line: speciesLine,
    onSelect: setSpecies,
    width,
    height: rows,
    initial: species && available.indexOf(species),
  });
  const shown = species ?? list.marked;
  const team = entries.length < size ? 'a' : 'b';
  const teams = teamsOf(entries, size);
  const offer = species && teamsOf([...entries, { species, name: '' }], size)[team].at(-1)?.name;

  const bindings: Bindings = species
    ? {
        select: () => actions.enrol({ entries: [...entries, { species, name: name.value.trim() }] }),
        suggest: () => name.setValue(suggestName(species, [...entries, { name: name.value }])),
        back: () => setSpecies(undefined),
        help: false,
        quit: false,
      }
    : {
        ...list.bindings,
        random: () => actions.enrol({ entries: withRandomTeam(entries, size, available) }),
        creatures: () => actions.open({ screen: 'creatures' }),
        back: actions.unenrol,
        quit,
      };
  return (
    <Screen
      title="Tournament · Set-up"
      about={TOURNAMENT_RULES}
      typing={species && name.typing}
      bindings={bindings}
      labels={{ select: species ? 'accept' : 'pick' }}
    >
      <Pane
        title={`${teamName(team)}, fighter ${(entries.length % size) + 1} of ${size}: ${species ? 'name' : 'type'}`}
        tone={team}
        note={species ? undefined : list.pageNote}
        {...top}
      >
        <Box height={portrait.height}>
          <Box width={width} flexDirection="column">
            <Lines
              lines={
                species
                  ? [[], [`Name your ${species.name}, or press Enter.`], [], name.line(offer ?? '', width)]
                  : [[span(`    ${SPECIES_HEADING}`, 'quiet')]]
              }
              width={width}
            />
            {!species && list.element}
          </Box>
          {shown && <Cast members={[{ species: shown, tone: team }]} {...portrait} />}
        </Box>
        {shown && (
          <Lines
            lines={paragraphs(
              [abilitySentences(shown).join(' ') || 'No special ability.'],
              inside(top).width,
            )}
            width={inside(top).width}
            height={2}
          />
        )}
      </Pane>
      <TeamPanes width={body.width} height={body.height - top.height} teams={teams} size={size} />
    </Screen>
  );
}
