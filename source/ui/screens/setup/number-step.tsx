import type { ReactElement } from 'react';
import { clamp } from '../../../core/lists';
import { withBestiary } from '../../../import/species-names';
import { parseWhole } from '../../../import/values';
import { arenaIllustration } from '../../graphics/illustrations';
import { type Line, paragraphs, span } from '../../graphics/line';
import { speciesTable } from '../../graphics/species-table';
import { useKeyNames } from '../../kit/keys/use-keys';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { useTextField } from '../../kit/text-field';
import { actions, useGame } from '../../store/store';
import { Screen, useBody } from '../screen';
import { useOccasion } from './occasion';

type Use = (number: number) => void;

interface Props {
  readonly title: string;
  readonly question: string;
  /** What a refusal calls the number. */
  readonly what: string;
  readonly offer: number;
  readonly least: number;
  readonly most: number;
  readonly next: Use;
  /** Ways to have the teams made. */
  readonly fair?: Use;
  readonly random?: Use;
}

export function NumberStep({
  title,
  question,
  what,
  offer,
  least,
  most,
  next,
  fair,
  random,
}: Props): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const { name, rules } = useOccasion();
  const species = useGame((state) => state.species);
  const [creaturesKey] = useKeyNames('creatures');
  const field = useTextField(2, /^\d+$/);
  const answer = field.value || String(offer);
  const withNumber = (use: Use | undefined): (() => void) | undefined =>
    use && (() => actions.attempt(() => use(parseWhole(answer, least, most, what))));
  const lines: Line[] = [
    [`${question} (${least} to ${most})`],
    field.line(String(offer), width),
    ...paragraphs([rules], width, 'quiet'),
  ];
  const below = body.height - lines.length - 2;
  const picture = useIllustration(arenaIllustration('trophy'), {
    ...body,
    height: below - species.length - 3,
  });
  const table = speciesTable(withBestiary(species), width);
  return (
    <Screen
      title={`${name} · Set-up`}
      about={rules}
      typing={field.typing}
      labels={{ select: 'next', random: 'random teams' }}
      bindings={{
        adjust: (sign) => field.setValue(String(clamp(Number(answer) + sign, least, most))),
        select: withNumber(next),
        fair: withNumber(fair),
        random: withNumber(random),
        creatures: () => actions.open({ screen: 'creatures' }),
        load: () => actions.open({ screen: 'files' }),
        back: actions.unenrol,
      }}
    >
      <Lines lines={picture} width={body.width} />
      <Pane title={title} tone="accent" width={body.width} height={lines.length + 2} lines={lines} />
      <Pane
        title="The creatures"
        note={`${creaturesKey} shows all ${withBestiary(species).length}`}
        width={body.width}
        height={below - picture.length}
        lines={[[span(table.heading, 'quiet')], ...withBestiary(species).map(table.line)]}
      />
    </Screen>
  );
}
