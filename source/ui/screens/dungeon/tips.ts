import { createContext, useMemo, useRef } from 'react';
import { Tutor } from '../../../flows/tips';
import { packGame } from '../../../games/dungeon/coach';
import type { Tip } from '../../../text/narrator';
import { useTask } from '../../kit/tasks';
import type { OpenGame } from '../../store/store';

/** Gives the tip for the command that is marked. */
type TipPicker = (marked?: string) => string | undefined;

/** A replay has no tips. */
export const TipContext = createContext<TipPicker>(() => undefined);

/** Counts the moves that each tip stands through, and has each dear round judged on another thread. */
export function useTips({ run, moment }: OpenGame): TipPicker {
  const tutor = useMemo(() => new Tutor(run), [run]);
  const standing = useRef<Tip>(undefined);
  const round = useMemo(() => {
    if (standing.current) tutor.count(standing.current);
    standing.current = undefined;
    tutor.afterTurn();
    return tutor.dearRound;
    // eslint-disable-next-line react-hooks/exhaustive-deps -- once for each move
  }, [moment]);
  const { result: slip } = useTask(
    'slip',
    useMemo(() => round && { ...round, start: packGame(run.game, [round.start]) }, [run, round]),
  );
  return (marked) => (standing.current = tutor.shown(marked, slip))?.text;
}
