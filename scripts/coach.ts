// npm run coach -- [GAMES] [SEED]. Prints the table of docs/coach.md, on one core.
import { isDeepStrictEqual } from 'node:util';
import { chooseAction, median, type Policy, seedOfGame } from '../source/analysis/bots/play';
import type { CampaignEvent } from '../source/campaign/model/events';
import { type Dice, SeededDice } from '../source/core/dice';
import { at, sum, times } from '../source/core/lists';
import type { Moment } from '../source/core/moment';
import { formatAction } from '../source/dungeon/actions';
import { healthOf, type Side } from '../source/dungeon/combatant';
import type { DungeonFrame } from '../source/dungeon/rule-set';
import { type DungeonState, isOver } from '../source/dungeon/state';
import { hintFor, reviewOf, withCommands } from '../source/games/dungeon/coach';
import type { DungeonGame } from '../source/games/dungeon/game';
import { dungeonNamed } from '../source/games/index';
import type { CostlyRound, Review } from '../source/text/coach/reports';

const [GAMES = '200', SEED = 'unseen'] = process.argv.slice(2);
const games = Number(GAMES);
const EDITION = 2;
const DIFFICULTY = 10;
const BAD_ROUND = 15;
const expedition = dungeonNamed('expedition');

type Moments = Moment<DungeonFrame>[];

function timed<Result>(work: () => Result): [result: Result, milliseconds: number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

function playGames(game: DungeonGame, policy: Policy, count: number, difficulty = 0) {
  const [played, time] = timed(() =>
    times(count, (index) => {
      const edition = game === expedition ? EDITION : undefined;
      const setup = { seed: seedOfGame(SEED, index), difficulty, edition };
      const commands: string[] = [];
      const { won } = game.playOut(setup, policy, (command) => commands.push(command));
      return { won, commands, moments: () => withCommands(game, [game.start(setup)], commands) };
    }),
  );
  const perAction = time / sum(played, ({ commands }) => commands.length);
  return { played, wins: played.filter(({ won }) => won), perGame: time / count, perAction };
}

const mean = (values: number[]) => sum(values, (value) => value) / values.length;
const printRow = (measure: string, result: string) => console.log(`| ${measure} | ${result} |`);

/** Plays on for as long as `goesOn` holds. */
function playWhile(
  start: Moments,
  policy: Policy,
  dice: Dice,
  goesOn: (state: DungeonState) => boolean,
): Moments {
  const moments = [...start];
  for (let { frame } = at(moments, moments.length - 1); !isOver(frame.state) && goesOn(frame.state);) {
    moments.push(
      expedition.play(frame, formatAction(chooseAction(expedition.bot, frame.state, policy, dice))),
    );
    ({ frame } = at(moments, moments.length - 1));
  }
  return moments;
}

/** A game with one round played at random, which ends with 15 health less than master's or worse. Master plays on. */
function spoil(moments: Moments, dice: Dice): { move: number; end: number; spoiled: Moments } {
  const roundAt = (move: number) => moments[move]?.frame.state.fight?.round;
  const starts = times(moments.length, (move) => move).filter(
    (move) => roundAt(move) && roundAt(move) !== roundAt(move - 1),
  );
  for (;;) {
    const move = dice.pick(starts);
    const playRound = (policy: Policy) =>
      playWhile(moments.slice(0, move + 1), policy, dice, ({ fight }) => fight?.round === roundAt(move));
    const [good, bad] = [playRound('master'), playRound('random')];
    if (healthAtEnd(good.slice(move)) - healthAtEnd(bad.slice(move)) >= BAD_ROUND)
      return { move, end: bad.length - 1, spoiled: playWhile(bad, 'master', dice, () => true) };
  }
}

/** Before any healing that a victory brings. */
function healthAtEnd([start, ...rest]: Moments): number {
  const health = new Map(start.frame.state.party.members.map((member) => [member.who.id, member.health]));
  for (const event of rest.flatMap(({ events }) => events as CampaignEvent[])) {
    if (event.type === 'victory') break;
    if (!('who' in event) || event.who.side !== 'party') continue;
    if ('health' in event) health.set(event.who.id, event.health);
    if (event.type === 'deathsDoor' || event.type === 'fell') health.set(event.who.id, 0);
  }
  return sum([...health.values()], (each) => each);
}

function keepsPromise(moments: Moments, { move, better, betterResult }: CostlyRound): boolean {
  const line = withCommands(expedition, [at(moments, move)], better);
  const events = line.slice(1).flatMap((moment) => moment.events as CampaignEvent[]);
  const fell = (side: Side) =>
    events.flatMap((event) => (event.type === 'fell' && event.who.side === side ? event.who.name : []));
  const healthLost = healthOf(at(line, 0).frame.state.party) - healthAtEnd(line);
  const happened = { healthLost, killed: fell('monsters'), fallen: fell('party'), isCertain: true };
  return line.length === better.length + 1 && isDeepStrictEqual(happened, betterResult);
}

console.log('| Measure | Result |\n| - | - |');
const master = playGames(expedition, 'master', games, DIFFICULTY);
const tactical = playGames(expedition, 'tactical', 2 * games, DIFFICULTY);
printRow('`master` wins edition 2 at difficulty 10', `${master.wins.length} of ${games}`);
printRow(
  '`master` wins Descent',
  `${playGames(dungeonNamed('descent'), 'master', games).wins.length} of ${games}`,
);
printRow(
  'Its CPU time for an action',
  `${master.perAction.toFixed(2)} ms, ${(master.perAction / tactical.perAction).toFixed(0)} times \`tactical\`'s`,
);

const promises: boolean[] = [];
function reviewed(moments: Moments): [Review, number] {
  const [review, time] = timed(() => reviewOf(expedition, moments));
  for (const moment of review.moments)
    if (moment.betterResult.isCertain) promises.push(keepsPromise(moments, moment));
  return [review, time];
}

const few = Math.ceil(games / 10);
const others = playGames(expedition, 'tactical', 2 * few).wins.slice(0, few / 2);
const reviewTimes = [...master.wins.slice(0, few / 2), ...others].map(
  ({ moments }) => reviewed(moments())[1] / master.perGame,
);
printRow(
  "A whole win's review",
  `${mean(reviewTimes).toFixed(1)} games of \`master\`, and at most ${Math.max(...reviewTimes).toFixed(1)}`,
);

const hinted = master.played.slice(0, 3).flatMap(({ moments }) => moments().slice(0, -1));
// Out of order, so that no hint finds the work of the one before it.
const hintTimes = SeededDice.from(SEED)
  .draw(hinted, 300)
  .map(({ frame }) => timed(() => hintFor(expedition, frame))[1]);
printRow(
  'Working out a hint',
  `${median(hintTimes).toFixed(0)} ms in the median, and at most ${Math.max(...hintTimes).toFixed(0)} ms`,
);

const spoilt = master.played.slice(0, games / 4).map(({ moments }, index) => {
  const { move, end, spoiled } = spoil(moments(), SeededDice.from(`${SEED}/${index}`));
  return reviewed(spoiled)[0].moments.some((moment) => moment.move >= move && moment.move < end);
});
printRow('A bad round is among the three moments', `${spoilt.filter(Boolean).length} of ${spoilt.length}`);

const accuracies = (['master', 'tactical', 'rote', 'random'] as const).map((policy) => {
  const { played } = policy === 'master' ? master : playGames(expedition, policy, few, DIFFICULTY);
  return `\`${policy}\` ${mean(played.slice(0, few).map(({ moments }) => reviewed(moments())[0].accuracy)).toFixed(0)}`;
});
printRow('Accuracy', accuracies.join(', '));
printRow('A better line gives what was promised', `${promises.filter(Boolean).length} of ${promises.length}`);
