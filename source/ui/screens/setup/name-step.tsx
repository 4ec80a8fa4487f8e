import type { ReactElement } from 'react';
import { LIMITS } from '../../../core/limits';
import { inside, Pane } from '../../kit/pane';
import { useTextField } from '../../kit/text-field';
import { actions } from '../../store/store';
import { Screen, useBody } from '../screen';
import { useOccasion } from './occasion';
import { TeamPanes } from './team-panes';

interface Props {
  readonly title: string;
  readonly question: string;
  readonly offer: string;
  /** The team to keep in sight. */
  readonly team: number;
  /** May throw an InputError, which is shown while the question stays. */
  readonly submit: (name: string) => void;
  readonly back: () => void;
}

const HEIGHT = 4;

export function NameStep({ title, question, offer, team, submit, back }: Props): ReactElement {
  const { width, height } = useBody();
  const { name, rules } = useOccasion();
  const field = useTextField(LIMITS.nameLength);
  const select = (): void => actions.attempt(() => submit(field.value.trim() || offer));
  const lines = [[question], field.line(offer, inside({ width, height }).width)];
  return (
    <Screen
      title={`${name} · Set-up`}
      about={rules}
      typing={field.typing}
      bindings={{ select, back, help: false, quit: false }}
      labels={{ select: 'accept' }}
    >
      <Pane title={title} tone="accent" width={width} height={HEIGHT} lines={lines} />
      <TeamPanes width={width} height={height - HEIGHT} team={team} />
    </Screen>
  );
}
