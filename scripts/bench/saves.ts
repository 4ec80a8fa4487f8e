import { copyFileSync, statSync } from 'node:fs';
import { run, runFiles, WINNING_INPUT } from '../../__tests__/support/program';
import { median } from '../../source/analysis/bots/summary';
import { times } from '../../source/core/lists';
import { type Action, formatAction } from '../../source/dungeon/actions';
import { frameOf } from '../../source/dungeon/frame';
import { DIRECTIONS, moved, samePoint } from '../../source/dungeon/level';
import { legalActions, reduceDungeon } from '../../source/dungeon/reducer';
import { findRoute } from '../../source/dungeon/route';
import { currentLevel, type DungeonState, isOver } from '../../source/dungeon/state';
import { classic } from '../../source/rulesets/classic/index';
import { recordMoment, startDungeon } from '../../source/storage/dungeon-game';
import { crawlbrawl, medians, ms, ratioRow, row, timeToExit, timeToShow } from './measure';
import { SEED, stroll } from './stroll';

/** Plays a stored game for as long as there is a next action, and times each save. */
function record(seed: string, next: (state: DungeonState, move: number) => Action | undefined) {
  const game = startDungeon(classic, { seed }, true);
  const saveTimes: number[] = [];
  let { frame } = game.moments[0];
  for (let action; (action = next(frame.state, saveTimes.length));) {
    const { state, events } = reduceDungeon(classic, frame.state, action);
    const moment = { action: formatAction(action), events, frame: frameOf(classic, state) };
    const start = performance.now();
    recordMoment(game, frame, moment);
    saveTimes.push(performance.now() - start);
    frame = moment.frame;
  }
  game.journal.close();
  return { saveTimes, bytes: statSync(game.journal.file ?? '').size };
}

/** No explore and no auto, which makes for the most records. */
function stepByStep(state: DungeonState): Action | undefined {
  if (isOver(state) || state.fight) return legalActions(classic, state)[0];
  const [step] = classic.map
    .goals(state)
    .flatMap((goal) => findRoute(currentLevel(state).tiles, state.position, goal) ?? []);
  return Object.entries(DIRECTIONS).flatMap(([verb, offset]) =>
    samePoint(moved(state.position, offset), step) ? { verb } : [],
  )[0];
}

function longWalk() {
  const ways = stroll();
  return record(SEED, (_state, move) => (move < 10_010 ? { verb: ways.next().value } : undefined)).saveTimes;
}

export async function benchSaves() {
  // The first walk only warms the compiler, which would otherwise flatter the late moves.
  const walks = times(11, longWalk).slice(1);
  const around = (move: number) => median(walks.flatMap((saveTimes) => saveTimes.slice(move - 5, move + 5)));
  ratioRow('Saving move 10,000', around(10_000), around(10), 'move 10', 1);

  const sizes = times(1000, (game) => record(`size-${game}`, stepByStep).bytes / 1000);
  const largest = Math.max(...sizes);
  row(
    "A classic game's file, the largest of 1,000",
    `${largest.toFixed(0)} kB`,
    `median ${median(sizes).toFixed(0)} kB`,
    'under 200 kB',
    largest < 200,
  );

  const { home } = run('dungeon --json', { input: WINNING_INPUT });
  const [file] = runFiles(home);
  for (let copy = 1; copy < 1000; copy++) copyFileSync(file, file.replace('.jsonl', `${copy}.jsonl`));
  const [empty, title, screen, json] = await medians(
    11,
    () => timeToShow(crawlbrawl(''), 'Tournament'),
    () => timeToShow(crawlbrawl(''), 'Tournament', home),
    () => timeToShow(crawlbrawl('history'), 'Classic', home),
    () => timeToExit(crawlbrawl('history --json'), home),
  );
  row('Title menu with no stored games', ms(empty));
  ratioRow('Title menu with 1,000', title, empty, 'none', 2);
  ratioRow('History screen with 1,000', screen, empty, 'that title', 2);
  ratioRow('`history --json` with 1,000', json, empty, 'that title', 2);
}
