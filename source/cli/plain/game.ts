import { session } from '../../flows/session';
import type { Next, Play } from '../../flows/step';
import { Tutor } from '../../flows/tips';
import { ASSISTED_NOTE } from '../../flows/turn';
import { isDungeon } from '../../games/dungeon/game';
import { challengeLines } from '../../games/game';
import type { Run } from '../../storage/run';
import { hintLines } from '../../text/coach/reports';
import { extendLog } from '../../text/narrator';
import { textsOf } from '../../text/words';
import { drive, type Voice } from '../driver';
import { print } from '../output';

const LOG_LINES = 20;

/** The words that lead out of any question or game. */
export const WAYS_OUT: ReadonlyMap<string, 'back' | 'home' | 'quit'> = new Map([
  ['back', 'back'],
  ['b', 'back'],
  ['menu', 'home'],
  ['quit', 'quit'],
  ['q', 'quit'],
]);

const PERSON: Voice['person'] = {
  ask: ({ title, text, yes }) => print([`${title} ${text} Type y to ${yes}, or n.`]),
  holdBack: () => print(['Nothing is done. Choose again.']),
};

const taughtIdeas = new Set<string>();

/** Plays a game in plain lines to its end, unless the player leaves it. */
export async function playPlainly({ run, resultsOnly = false, isUnattended, after }: Play): Promise<Next> {
  const { idea } = run.game.narrator;
  const isNew = session.mode !== 'script' && !isUnattended && run.moment.command === null;
  if (idea && isNew && !taughtIdeas.has(idea)) print([idea]);
  if (idea && isNew) taughtIdeas.add(idea);
  const lastLine = await drive(run, plainVoice(run, resultsOnly));
  if (lastLine === undefined) return after();
  const way = WAYS_OUT.get(lastLine);
  // The game is off the trail already, so there is no further step to take back.
  return way === 'back' ? undefined : way;
}

function plainVoice(run: Run, resultsOnly: boolean): Voice {
  const { narrator } = run.game;
  const isScript = session.mode === 'script';
  // Even with `--plain`, input that is not a terminal may be a script's.
  const isPerson = !session.isPiped;
  const brief = (isPerson && narrator.keyboard) || narrator.brief;
  const narration = (resultsOnly && narrator.results) || (!isScript && brief) || narrator;
  const tutor = new Tutor(run);
  let { log, isAssisted } = run;
  return {
    isWayOut: (line) => WAYS_OUT.has(line),
    meaning: (frame, line) =>
      (line === '' && !isScript
        ? frame.actions[0]
        : (narration.shorthand ?? narrator.shorthand)?.(frame, line)) ?? line,
    person: isPerson ? PERSON : undefined,
    tip: isPerson ? () => nextTip(run, tutor) : undefined,
    tell(moment, before, retry, tip) {
      if (retry) print([`Second try: ${retry.why}`]);
      if (before) log = extendLog(log, narrator.log(moment));
      const lines = before ? narration.turn(moment, before) : narration.opening(moment, log);
      const challenge = challengeLines(run.game, run.header, moment.frame, run.isAssisted);
      if (!before) print(challenge);
      // The last line asks for the move, and stays last.
      print(tip ? lines.toSpliced(-1, 0, tip) : lines);
      if (before && run.isOver) print(challenge);
    },
    answer(frame, line) {
      const lines = line === 'log' ? textsOf(log.slice(-LOG_LINES)) : narration.answer?.(frame, line);
      print(lines ?? []);
      return lines !== undefined;
    },
    advise(_frame, hint, isRepeated) {
      print([...(isAssisted ? [] : [ASSISTED_NOTE]), ...hintLines(hint, isRepeated)]);
      isAssisted = true;
    },
    refuse: (_frame, reason) => print([`Sorry: ${reason}.`]),
    hint: isScript ? undefined : 'choices or help',
  };
}

async function nextTip({ game }: Run, tutor: Tutor): Promise<string | undefined> {
  const judged = tutor.dearRound;
  tutor.afterTurn();
  const round = tutor.dearRound;
  const slip =
    round && round !== judged && isDungeon(game)
      ? (await import('../../games/dungeon/coach')).remarkOnRound(game, round.start, round.commands)
      : undefined;
  const tip = tutor.next(undefined, slip);
  if (tip) tutor.count(tip, true);
  return tip?.text;
}
