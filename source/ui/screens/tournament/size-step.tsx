import type { ReactElement } from 'react';
import { LIMITS } from '../../../core/limits';
import { clamp } from '../../../core/lists';
import { TOURNAMENT_RULES } from '../../../text/arena/rules';
import { parseWhole } from '../../../text/input/values';
import { Lines } from '../../components/lines';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { useTextField } from '../../components/text-field';
import { useKeyNames } from '../../components/use-keys';
import { type Line, paragraphs, span } from '../../draw/line';
import { SPECIES_HEADING, speciesLine } from '../../draw/lineups';
import { arenaTableau } from '../../pictures/tableaux';
import { useTableau } from '../../pictures/use-tableau';
import { actions, useGame } from '../../store/store';

const OFFERED_SIZE = 3;

export function SizeStep({
  findFairMatch,
}: {
  readonly findFairMatch: (size: number) => void;
}): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const species = useGame((state) => state.species);
  const [creaturesKey] = useKeyNames('creatures');
  const field = useTextField(2, /^\d+$/);
  const answer = field.value || String(OFFERED_SIZE);
  const withSize = (use: (size: number) => void) => (): void =>
    actions.attempt(() => use(parseWhole(answer, 1, LIMITS.typedTeamSize, 'the team size')));
  const question: Line[] = [
    [`How many fighters per team? (1 to ${LIMITS.typedTeamSize})`],
    field.line(String(OFFERED_SIZE), width),
    ...paragraphs([TOURNAMENT_RULES], width, 'quiet'),
  ];
  const below = body.height - question.length - 2;
  const picture = useTableau(arenaTableau('trophy'), { ...body, height: below - species.length - 3 });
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
      <Lines lines={picture} width={body.width} />
      <Pane
        title="Team size"
        tone="accent"
        width={body.width}
        height={question.length + 2}
        lines={question}
      />
      <Pane
        title="The creatures"
        note={`${creaturesKey} shows all ${species.length}`}
        width={body.width}
        height={below - picture.length}
        lines={[[span(SPECIES_HEADING, 'quiet')], ...species.map(speciesLine)]}
      />
    </Screen>
  );
}
