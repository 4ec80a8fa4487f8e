import { type ReactElement, useState } from 'react';
import { at, times } from '../../../core/lists';
import type { Recording } from '../../../storage/recording';
import type { DraftMoment } from '../../../text/draft/narrator';
import { Lines } from '../../kit/lines';
import { useTimeout } from '../../kit/timers';
import { actions } from '../../store/store';
import { useReplay } from '../use-replay';
import { offerLine } from './lines';
import { MatchScreens } from './match';
import { CHOICE_WIDTH, DraftTableScreen } from './table';

const STEP_MS = 1200;

export function DraftReplay({ recording }: { readonly recording: Recording }): ReactElement {
  const { index, last, playback, advance, seeking } = useReplay(recording);
  const [seen, setSeen] = useState<number>();
  const moment = recording.momentAt(index) as DraftMoment;
  const match = seen === index ? undefined : moment.events.find((event) => event.type === 'match');
  useTimeout(match ? undefined : playback.delayFor(STEP_MS), index, advance);

  const table = moment.frame.state;
  if (match) {
    const items = table.turn
      ? [{ label: 'Go on', open: () => setSeen(index) }]
      : [{ label: 'Leave the replay', open: actions.back }];
    return <MatchScreens key={index} {...{ moment, match, items }} bindings={seeking} />;
  }
  const bought = moment.events.find((event) => event.type === 'bought');
  const team = bought?.team ?? table.turn ?? 'a';
  return (
    <DraftTableScreen
      {...{ table, team }}
      log={times(index + 1, (earlier) => recording.game.narrator.log(recording.momentAt(earlier))).flat()}
      marked={bought?.creature ?? at([...table.teams[team], ...table.market], 0)}
      title={`Replay ${index}/${last} · ${playback.status}`}
      labels={playback.labels}
      bindings={{ ...playback.bindings, ...seeking }}
    >
      <Lines
        lines={table.market.map((type) => offerLine(table, table.turn ?? team, type))}
        width={CHOICE_WIDTH}
      />
    </DraftTableScreen>
  );
}
