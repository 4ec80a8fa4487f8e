// The coach during play: hints, and the verdict on a round that was played again.

import { Box } from 'ink';
import { useMemo, useState } from 'react';
import type { Bindings } from '../../../flows/commands';
import { ASSISTED_NOTE, type SecondTry } from '../../../flows/turn';
import { type PackedGame, packGame } from '../../../games/dungeon/coach';
import { listMoves } from '../../../text/coach/reports';
import { type Message, say } from '../../../text/words';
import { wrap } from '../../graphics/line';
import { useBody } from '../../kit/display';
import { useKeyName } from '../../kit/keys/use-keys';
import { Pane } from '../../kit/pane';
import { useTask } from '../../kit/tasks';
import { actions, type OpenGame } from '../../store/store';
import type { ScreenOverlay } from '../screen';

/** The verdict stays for so many turns, in case the player has run on into the next round. */
const VERDICT_TURNS = 3;

interface Asked {
  readonly input: PackedGame;
  /** How many commands had been played when it was asked for. */
  readonly after: number;
  readonly showsMoves: boolean;
}

/** The hint key, and the pane in which the coach speaks. The search runs on another thread. */
export function useCoach({ run, moment, secondTry }: OpenGame): ScreenOverlay {
  const { width } = useBody();
  const hintKey = useKeyName('hint');
  const [asked, setAsked] = useState<Asked>();
  const [closed, setClosed] = useState<SecondTry>();
  const { result: hint } = useTask('hint', asked?.input);
  const { result: verdict } = useTask(
    'retry',
    useMemo(() => secondTry && { ...secondTry, start: packGame(run.game, [run.opening]) }, [run, secondTry]),
  );
  const made = asked ? run.commands.slice(asked.after) : [];
  const isAboutNow = asked !== undefined && made.length === 0;
  const ask = (): void => {
    if (isAboutNow) return setAsked({ ...asked, showsMoves: true });
    if (!run.isAssisted) actions.notify(ASSISTED_NOTE);
    run.markHint();
    setAsked({ input: packGame(run.game, [moment]), after: run.commands.length, showsMoves: false });
  };
  const bindings: Bindings = { hint: !run.isOver && ask };
  const close = (): void => {
    setAsked(undefined);
    setClosed(secondTry);
  };
  const speak = (title: string, messages: readonly Message[], note?: string): ScreenOverlay => {
    const lines = messages.flatMap((message) => wrap(message, width - 4, 0));
    // Over the top of the screen, where there is only a picture or the edge of the map.
    const element = (
      <Box position="absolute">
        <Pane {...{ title, note, width, lines }} tone="hero" height={lines.length + 2} />
      </Box>
    );
    return { bindings: { ...bindings, back: close }, labels: { back: 'close' }, element };
  };

  // The moves stay up for as long as the player follows them.
  const isFollowed = asked?.showsMoves && made.every((command, turn) => command === hint?.commands[turn]);
  if (hint && isFollowed && made.length < hint.commands.length) {
    const moves = say(listMoves(hint.moves.slice(made.length)), 'strong');
    return speak('Hint', isAboutNow ? [say(hint.why), moves] : [moves]);
  }
  if (isAboutNow && hint) return speak('Hint', [say(hint.why)], `${hintKey} shows the moves`);
  if (isAboutNow) return speak('Hint', [say('Thinking…', 'quiet')]);
  const isRecent = secondTry && run.commands.length - secondTry.again.length < VERDICT_TURNS;
  if (verdict && isRecent && closed !== secondTry) return speak('Your second try', [say(verdict.why)]);
  return { bindings };
}
