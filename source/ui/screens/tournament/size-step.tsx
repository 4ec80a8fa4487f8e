import type { ReactElement } from 'react';
import { LIMITS } from '../../../core/limits';
import { clamp } from '../../../core/lists';
import { TOURNAMENT_RULES } from '../../../text/arena/rules';
import { parseWhole } from '../../../text/input/values';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { useTextField } from '../../components/text-field';
import { paragraphs, span } from '../../draw/line';
import { SPECIES_HEADING, speciesLine } from '../../draw/lineups';
import { actions, useGame } from '../../store/store';

const OFFERED_SIZE = 3;
const QUESTION_HEIGHT = 10;

export function SizeStep({
  findFairMatch,
}: {
  readonly findFairMatch: (size: number) => void;
}): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const species = useGame((state) => state.species);
  const field = useTextField(2, /^\d+$/);
  const answer = field.value || String(OFFERED_SIZE);
  const withSize = (use: (size: number) => void) => (): void =>
    actions.attempt(() => use(parseWhole(answer, 1, LIMITS.typedTeamSize, 'the team size')));
  return (
    <Screen
      title="Tournament · Set-up"
      about={TOURNAMENT_RULES}
      typing={field.typing}
      labels={{ select: 'next' }}
      bindings={{
        adjust: (sign) => field.setValue(String(clamp(Number(answer) + sign, 1, LIMITS.typedTeamSize))),
        select: withSize((size) => actions.enrol({ size, entries: [] })),
        fair: withSize(findFairMatch),
        creatures: () => actions.open({ screen: 'creatures' }),
        load: () => actions.open({ screen: 'files' }),
      }}
    >
      <Pane
        title="Team size"
        tone="accent"
        width={body.width}
        height={QUESTION_HEIGHT}
        lines={[
          [],
          [`How many fighters per team? (1 to ${LIMITS.typedTeamSize})`],
          field.line(String(OFFERED_SIZE), width),
          [],
          ...paragraphs([TOURNAMENT_RULES], width, 'quiet'),
        ]}
      />
      <Pane
        title="The creatures"
        note={`c shows all ${species.length}`}
        width={body.width}
        height={body.height - QUESTION_HEIGHT}
        lines={[[span(SPECIES_HEADING, 'quiet')], ...species.map(speciesLine)]}
      />
    </Screen>
  );
}
