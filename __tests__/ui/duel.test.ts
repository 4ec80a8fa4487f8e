import { expect, test } from '@jest/globals';
import { STANDARD_SPECIES } from '../../source/arena/creature';
import type { Blow } from '../../source/arena/duel';
import type { ExchangeEvent } from '../../source/arena/events';
import { headsOf, playRound, type Round, startTournament, verdictOf } from '../../source/arena/tournament';
import { times } from '../../source/core/lists';
import { describeRolls, mergeRuns, tellEvents } from '../../source/text/arena/blows';
import { describeChampion, describeCourse } from '../../source/text/arena/summary';
import { chanceChart } from '../../source/ui/graphics/gauges';
import { durationOf, frameAt, poseOf } from '../../source/ui/graphics/motion/animation';
import { duelCues, gaugesOf } from '../../source/ui/graphics/motion/duel';
import { spriteOf } from '../../source/ui/graphics/sprites';
import { drawStage } from '../../source/ui/graphics/stage';
import { SETTING } from '../support/pictures';

const [VAMPIRE, BARBARIAN, BLUE_MEN, MEDUSA, HARRY] = STANDARD_SPECIES;
const textOf = (line) => line.map((part) => part.text).join('');
const hit = (attack: number, defense: number, armor: number): Blow => ({
  kind: 'hit',
  damage: Math.max(0, attack - defense - armor),
  rolls: { attack, defense, armor },
});
const MISS = hit(2, 5, 0);

function boutOf(a, b, ...exchanges: [Blow, Blow, number, number, Partial<ExchangeEvent>?][]) {
  const start = startTournament({ a: [{ name: 'Ann', species: a }], b: [{ name: 'Bo', species: b }] }, '1');
  const events = exchanges.map(([byA, byB, left, right, rest]): ExchangeEvent => ({
    type: 'exchange',
    blows: { a: byA, b: byB },
    after: { a: { strength: left, full: 20 }, b: { strength: right, full: 20 } },
    revived: [],
    ...rest,
  }));
  return { fighters: headsOf(start), events: [playRound(start).events[0], ...events] };
}

const told = ({ events, fighters }) =>
  mergeRuns(tellEvents(events, fighters))
    .slice(1)
    .map(({ text }) => text.trim());

/** The words that appear on the stage, in order. */
function wordsOf(bout) {
  const cues = duelCues(bout);
  const figures = ['a', 'b'].map((id, side) => ({
    id,
    sprite: spriteOf('heroes', 'monk'),
    x: 10 + 20 * side,
  }));
  const stages = times(durationOf(cues) / 50, (step) =>
    drawStage(SETTING, figures, frameAt(cues, 50 * step)),
  );
  return [
    ...new Set(
      stages.flatMap(
        ({ lines }) =>
          lines
            .map(textOf)
            .join(' ')
            .match(/[-\w]+/g) ?? [],
      ),
    ),
  ];
}

test('the dice add up, and what armor stopped is no miss', () => {
  expect([hit(11, 2, 3), hit(7, 3, 0), hit(5, 2, 3), hit(4, 4, 3), hit(4, -1, 0)].map(describeRolls)).toEqual(
    ['11 - 2 - armor 3 = 6', '7 - 3 = 4', '5 - 2 - armor 3, stopped', '4 - 4, a miss', '4 - (-1) = 5'],
  );
  const bout = boutOf(BARBARIAN, MEDUSA, [hit(5, 2, 3), MISS, 12, 8]);
  expect(told(bout)).toEqual(["Armor stops Ann's blow. Bo misses."]);
  expect(wordsOf(bout).sort()).toEqual(['armor', 'miss']);
});

test('a round that was stored without its dice claims neither a miss nor armor', () => {
  const bout = boutOf(BARBARIAN, MEDUSA, [{ kind: 'hit', damage: 0 }, { kind: 'hit', damage: 2 }, 10, 8]);
  expect(told(bout)).toEqual(['Ann does no harm. Bo hits for 2.']);
});

test('a run of like lines is one line', () => {
  const miss: [Blow, Blow, number, number] = [MISS, MISS, 12, 12];
  expect(told(boutOf(BARBARIAN, BARBARIAN, miss, miss, miss, [hit(3, 2, 0), MISS, 12, 11], miss))).toEqual([
    'Ann misses. Bo misses. (3 times)',
    'Ann hits for 1. Bo misses.',
    'Ann misses. Bo misses.',
  ]);
});

test.each([
  [
    'Charm',
    boutOf(BARBARIAN, VAMPIRE, [{ kind: 'charmed' }, MISS, 12, 18]),
    ['Charm', 'miss'],
    'Ann is charmed.',
  ],
  [
    'Glare',
    boutOf(MEDUSA, BARBARIAN, [{ kind: 'glare' }, { kind: 'lost' }, 8, 0]),
    ['Glare'],
    'Bo turns to stone!',
  ],
  [
    'Mob',
    boutOf(BARBARIAN, BLUE_MEN, [
      hit(12, 4, 3),
      MISS,
      12,
      7,
      { lostDice: [{ team: 'b', lost: 1, left: 2 }] },
    ]),
    ['-5', 'miss', 'Mob'],
    'Mob: Bo loses a defense die, 2 left.',
  ],
  [
    'Hogwarts',
    boutOf(BARBARIAN, HARRY, [hit(12, 2, 0), MISS, 12, 20, { revived: ['b'] }]),
    ['-10', 'miss', 'Hogwarts'],
    'Bo falls, and is up again with 20. Hogwarts!',
  ],
])('%s has a moment of its own', (_, bout, words, sentence) => {
  expect(wordsOf(bout)).toEqual(words);
  expect(told(bout)[0]).toContain(sentence);
});

function play(seed: string, a = STANDARD_SPECIES, b = STANDARD_SPECIES) {
  const team = (list, letter: string) => list.map((species, index) => ({ name: letter + index, species }));
  const start = startTournament({ a: team(a, 'a'), b: team(b, 'b') }, seed);
  const rounds: Round[] = [];
  for (let state = start; !verdictOf(state); state = rounds.at(-1).state) rounds.push(playRound(state));
  return { start, rounds };
}

test('in whole tournaments no effect is long, and each bar starts where the last event left it', () => {
  for (const { start, rounds } of times(10, (seed) => play(`${seed}`, STANDARD_SPECIES.toReversed())))
    rounds.forEach(({ events }, round) => {
      const fighters = headsOf(rounds[round - 1]?.state ?? start);
      for (let shown = 1; shown <= events.length; shown++) {
        const [before, bout] = [shown - 1, shown].map((end) => ({ fighters, events: events.slice(0, end) }));
        const cues = duelCues(bout);
        expect(cues.filter(({ ms }) => ms > 350)).toEqual([]);
        for (const team of ['a', 'b'] as const) {
          const { health } = poseOf(frameAt(cues, 0), team, { health: gaugesOf(bout)[team].strength });
          expect(health).toBe(gaugesOf(before)[team].strength);
        }
      }
    });
});

test('the ending names who won most, and a turning point only where there was one', () => {
  const { start, rounds } = play('1', [BLUE_MEN], [BARBARIAN, BARBARIAN, BARBARIAN]);
  expect(describeChampion(start, rounds)).toEqual(['Most wins: a0 (A), with 3.']);
  const course = (...chances: number[]) =>
    describeCourse(
      'a',
      rounds,
      chances.map((a) => ({ a, b: 1 - a, draw: 0 })),
    );
  expect(course(0.95, 0.97, 0.99, 1)).toBe('It was never in doubt: Team A began at 95%.');
  expect(course(0.2, 0.3, 0.9, 1)).toMatch(
    /^An upset: Team A began at 20%. Round 2 turned the match: a0 beat b1/,
  );
});

test('the plot has its line at 0% and at 100%, and joins them', () => {
  const rows = (...values: number[]) => chanceChart(values, 10, 3).map((line) => textOf(line).slice(6));
  expect(rows(0, 0)).toEqual(['    ', '····', '▄▄▄▄']);
  expect(rows(1, 1)).toEqual(['▀▀▀▀', '····', '    ']);
  expect(rows(1, 1, 0, 0)).toEqual(['▀▀▄ ', '··█·', '  █▄']);
});
