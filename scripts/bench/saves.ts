import { copyFileSync, statSync } from 'node:fs';
import { runFiles, scratchFolder, WINNING_INPUT } from '../../__tests__/support/program';
import { median } from '../../source/analysis/bots/play';
import { classicMap, type ClassicState } from '../../source/classic/rules';
import { times } from '../../source/core/lists';
import type { Frame } from '../../source/core/moment';
import { directionTo } from '../../source/dungeon/level';
import { findRoute } from '../../source/dungeon/route';
import { currentLevel } from '../../source/dungeon/state';
import { classic } from '../../source/games/classic/game';
import { Run } from '../../source/storage/run';
import { type Build, inTurns, ofBoth, pairRow, within } from './builds';
import { crawlbrawl, mb, medians, ms, peakMegabytes, ratioRow, row, timeToExit, timeToShow } from './measure';
import { SEED, stroll } from './stroll';

/** Plays a stored game for as long as there is a next command, and times each move without its rules. */
function record(seed: string, next: (frame: Frame<ClassicState>, move: number) => string | undefined) {
  let played = classic.start({ seed });
  const game = Run.start({ ...classic, play: () => played }, { seed }, true);
  const saveTimes: number[] = [];
  for (let command; (command = next(game.moment.frame, saveTimes.length));) {
    played = classic.play(game.moment.frame, command);
    const start = performance.now();
    game.play(command);
    saveTimes.push(performance.now() - start);
  }
  game.close();
  return { saveTimes, file: game.file ?? '' };
}

/** No explore and no auto, which makes for the most records. */
function stepByStep({ state, actions }: Frame<ClassicState>): string | undefined {
  if (state.phase !== 'explore') return actions[0];
  const [step] = classicMap
    .goals(state)
    .flatMap((goal) => findRoute(currentLevel(state).tiles, state.position, goal) ?? []);
  return directionTo(state.position, step);
}

function longWalk(moves: number) {
  const ways = stroll(classic.start({ seed: SEED }).frame.state);
  return record(SEED, (_frame, move) => (move < moves ? ways.next().value : undefined));
}

async function benchSavedMoves() {
  const ways = stroll(classic.start({ seed: SEED }).frame.state);
  const input = times(20_000, () => ways.next().value).join('\n');
  const [time] = await inTurns(3, (build) =>
    timeToExit(build(`dungeon --json --seed ${SEED}`), undefined, input),
  );
  pairRow('20,000 saved moves through `--json`', time, ms);
}

/** A data folder with 1,000 finished games, as one build stores them. */
function fullHome(build: Build) {
  const home = scratchFolder();
  timeToExit(build('dungeon --json'), home, WINNING_INPUT);
  const [file] = runFiles(home);
  for (let copy = 1; copy < 1000; copy++) copyFileSync(file, file.replace('.jsonl', `${copy}.jsonl`));
  return home;
}

async function benchResume() {
  const resume = (moves: number) => crawlbrawl(`dungeon --json --resume ${longWalk(moves).file}`);
  const [none, short, long] = [0, 10_000, 50_000].map(resume);
  const [start, fifth, whole] = await medians(
    5,
    ...[none, short, long].map((command) => () => timeToExit(command)),
  );
  const growth = (whole - start) / (fifth - start);
  row(
    'Resuming 50,000 moves',
    ms(whole),
    `${growth.toFixed(1)} x 10,000, less the start`,
    'at most 6 x',
    growth <= 6,
  );
  const memory = peakMegabytes(long);
  row(
    'Its peak memory',
    mb(memory),
    `${mb(peakMegabytes(short))} at 10,000`,
    'at most 130 MB',
    memory <= 130,
  );
}

export async function benchSaves() {
  // The first walk only warms the compiler, which would otherwise flatter the late moves.
  const walks = times(11, () => longWalk(10_010).saveTimes).slice(1);
  const around = (move: number) => median(walks.flatMap((saveTimes) => saveTimes.slice(move - 5, move + 5)));
  ratioRow('Saving move 10,000', around(10_000), around(10), 'move 10', 1);
  await benchSavedMoves();

  const sizes = times(1000, (game) => statSync(record(`size-${game}`, stepByStep).file).size / 1000);
  const largest = Math.max(...sizes);
  row(
    "A classic game's file, the largest of 1,000",
    `${largest.toFixed(0)} kB`,
    `median ${median(sizes).toFixed(0)} kB`,
    'under 300 kB',
    largest < 300,
  );
  await benchResume();

  const homes = await ofBoth(fullHome);
  const homeOf = (build: Build) => (build === crawlbrawl ? homes.now : homes.released);
  const [empty, title, screen, json] = await inTurns(
    11,
    (build) => timeToShow(build(''), 'Tournament'),
    (build) => timeToShow(build(''), 'Tournament', homeOf(build)),
    (build) => timeToShow(build('history'), 'Classic', homeOf(build)),
    (build) => timeToExit(build('history --json'), homeOf(build)),
  );
  pairRow('Main menu with no stored games', empty, ms);
  pairRow('Main menu with 1,000', title, ms, within(2, title.now, empty.now, 'none'));
  pairRow('History screen with 1,000', screen, ms, within(2, screen.now, empty.now, 'that title'));
  pairRow('`history --json` with 1,000', json, ms, within(2, json.now, empty.now, 'that title'));
}
