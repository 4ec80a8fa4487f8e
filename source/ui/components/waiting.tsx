import type { ReactElement } from 'react';
import { progressBar } from '../draw/gauges';
import { paragraphs } from '../draw/line';
import { inside, Pane } from './pane';
import { Screen, useBody } from './screen';

interface Props {
  readonly title: string;
  readonly about: string;
  readonly label: string;
  readonly done: number;
  readonly cancel: () => void;
}

/** A progress bar, for work without which there is nothing to show. */
export function WaitingScreen({ title, about, label, done, cancel }: Props): ReactElement {
  const body = useBody();
  const lines = [[], progressBar(label, done, 30), [], ...paragraphs([about], inside(body).width, 'quiet')];
  return (
    <Screen title={title} about={about} bindings={{ back: cancel }} labels={{ back: 'cancel' }}>
      <Pane title="" {...body} lines={lines} />
    </Screen>
  );
}
