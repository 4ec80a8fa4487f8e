import { type ComponentProps, type ReactElement, useLayoutEffect, useState } from 'react';
import { tournamentOf } from '../../../arena/draft/rules';
import { actions, useGame } from '../../store/store';
import { Match } from '../tournament/tournament';
import { ScoreScreen } from './score';

/** A match is watched like any tournament, and then comes the score. */
export function MatchScreens(props: ComponentProps<typeof ScoreScreen>): ReactElement | null {
  const { moment, match, items } = props;
  const watch = useGame((state) => state.watch);
  const [isWatching, setWatching] = useState(true);
  useLayoutEffect(() => {
    if (isWatching) actions.spectate(tournamentOf(moment.frame.state, match));
    return () => actions.spectate(undefined);
  }, [isWatching, moment, match]);
  if (!isWatching)
    return (
      <ScoreScreen
        {...props}
        items={[...items, { label: 'Watch it again', open: () => setWatching(true) }]}
      />
    );
  const host = { title: `Match ${match.number}`, label: 'On to the score', leave: () => setWatching(false) };
  return watch ? <Match watch={watch} host={host} /> : null;
}
