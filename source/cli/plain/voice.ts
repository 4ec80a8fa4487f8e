import type { Run } from '../../storage/run';
import { hintLines } from '../../text/coach/reports';
import { extendLog } from '../../text/narrator';
import { textsOf } from '../../text/words';
import { drive, type Voice } from '../driver';
import { print } from '../output';
import { Leave, leaveAt } from './leave';
import { session } from './session';

const LOG_LINES = 20;

const taught = new Set<string>();

export function teach({ game, moment }: Run): void {
  const { idea } = game.narrator;
  if (!idea || session.isScript || moment.command !== null || taught.has(idea)) return;
  taught.add(idea);
  print([idea]);
}

/** Plays a game in plain lines to its end, unless the player leaves it. */
export async function playOut(run: Run, resultsOnly: boolean = false): Promise<void> {
  await drive(run, plainVoice(run, resultsOnly));
  if (!run.isOver) throw new Leave('quit');
}

function plainVoice(run: Run, resultsOnly: boolean): Voice {
  const { narrator } = run.game;
  const telling = (resultsOnly && narrator.results) || (!session.isScript && narrator.brief) || narrator;
  let { log } = run;
  return {
    meaning(frame, line) {
      leaveAt(line);
      const meant = line === '' && !session.isScript ? frame.actions[0] : narrator.shorthand?.(frame, line);
      return meant ?? line;
    },
    tell(moment, before) {
      if (before) log = extendLog(log, narrator.log(moment));
      print(before ? telling.turn(moment, before) : telling.opening(moment, log));
    },
    answer(frame, line) {
      const lines = line === 'log' ? textsOf(log.slice(-LOG_LINES)) : telling.answer?.(frame, line);
      print(lines ?? []);
      return lines !== undefined;
    },
    advise: (_frame, hint, isRepeated) => print(hintLines(hint, isRepeated)),
    refuse: (_frame, reason) => print([`Sorry: ${reason}.`]),
    hint: session.isScript ? undefined : 'choices or help',
  };
}
