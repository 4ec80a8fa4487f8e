import { type ReactElement, useMemo, useState } from 'react';
import type { BotGame, Policy } from '../../../analysis/bots/play';
import { summarise } from '../../../analysis/bots/summary';
import { freshSeed } from '../../../storage/seeds';
import { describeBots } from '../../../text/odds';
import { progressBar } from '../../graphics/gauges';
import { dungeonIllustration } from '../../graphics/illustrations';
import { type Line, paragraphs, span } from '../../graphics/line';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { useTask } from '../../kit/tasks';
import { Screen, useBody } from '../screen';

const GAMES = 100;
const BATCH = 5;
/** Enough for all three reports, so that the picture keeps its size as they come in. */
const REPORT_ROWS = 16;

const BOTS: readonly { readonly policy: Policy; readonly title: string }[] = [
  { policy: 'random', title: 'Random: any choice but fleeing' },
  { policy: 'default', title: 'Default: always Enter, or Tab' },
  { policy: 'tactical', title: 'Tactical: reads the intents, and rests when hurt' },
];

export function BotsScreen(): ReactElement {
  const body = useBody();
  const [seed] = useState(freshSeed);
  const [played, setPlayed] = useState<readonly BotGame[]>([]);
  const policy = BOTS[Math.floor(played.length / GAMES)]?.policy;
  const batch = useMemo(
    () => policy && { rules: 'descent', policy, seed, first: played.length % GAMES, games: BATCH },
    [policy, seed, played],
  );
  useTask('bot', batch, (games) => setPlayed([...played, ...games]));

  const lines = BOTS.flatMap(({ title }, index): Line[] => {
    const games = played.slice(index * GAMES, (index + 1) * GAMES);
    const report =
      games.length < GAMES
        ? [progressBar('Playing', games.length / GAMES, 30)]
        : paragraphs(describeBots(summarise(games)), inside(body).width);
    return [[], [span(title, 'strong')], ...report];
  });
  const picture = useIllustration(dungeonIllustration(), { ...body, height: body.height - REPORT_ROWS });
  return (
    <Screen
      title="Odds · Bots"
      status={`Seed ${seed}`}
      about="A bot sees only what a player sees."
      bindings={{}}
      labels={{ back: policy ? 'cancel' : 'back' }}
    >
      <Lines lines={picture} width={body.width} />
      <Pane
        title={`Three bots try the same ${GAMES} runs of Descent`}
        width={body.width}
        height={body.height - picture.length}
        lines={lines}
      />
    </Screen>
  );
}
