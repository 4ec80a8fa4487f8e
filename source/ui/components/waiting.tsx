import type { ReactElement } from 'react';
import { progressBar } from '../graphics/gauges';
import { arenaIllustration } from '../graphics/illustrations';
import { paragraphs } from '../graphics/line';
import { Lines } from '../kit/lines';
import { inside, Pane } from '../kit/pane';
import { useIllustration } from '../kit/pictures';
import { Screen, useBody } from '../screens/screen';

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
  const picture = useIllustration(arenaIllustration('trophy'), {
    ...body,
    height: body.height - lines.length - 3,
  });
  return (
    <Screen title={title} about={about} bindings={{ back: cancel }} labels={{ back: 'cancel' }}>
      <Lines lines={picture} width={body.width} />
      <Pane title="" width={body.width} height={body.height - picture.length} lines={lines} />
    </Screen>
  );
}
