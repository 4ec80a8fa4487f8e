import type { ReactElement } from 'react';
import type { TeamNames } from '../../../arena/species';
import { times } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import { teamName } from '../../../text/arena/rounds';
import { possessive } from '../../../text/words';
import { chanceChart } from '../../graphics/gauges';
import { span } from '../../graphics/line';
import { inside, Pane } from '../../kit/pane';
import type { Trend } from './trend';

interface Props extends Size {
  readonly trend: Trend;
  readonly played: number;
  readonly names: TeamNames | undefined;
}

export function TrendPane({ trend, played, names, ...size }: Props): ReactElement {
  const { width, height } = inside(size);
  const chances = times(played + 1, (round) => trend.get(round)?.a);
  const axis = span(`      start${(played > 0 ? `round ${played}` : '').padStart(width - 11)}`, 'quiet');
  return (
    <Pane
      title={`${possessive(teamName('a', names))} chance, round by round`}
      {...size}
      lines={[...chanceChart(chances, width, height - 1), [axis]]}
    />
  );
}
