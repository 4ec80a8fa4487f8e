import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../__tests__/support/program';
import { times } from '../../source/core/lists';
import { type Build, inTurns, ofBoth, pairRow, within } from './builds';
import { mb, medians, ms, peakMegabytes, row, timeToExit } from './measure';

const A = 'vampire,barbarian,blue-men,medusa,harry-potter,vampire,barbarian,medusa';
const B = 'harry-potter,medusa,vampire,blue-men,barbarian,harry-potter,medusa,vampire';
const firstFive = (team: string) => team.split(',').slice(0, 5).join();
export const EXACT = `odds --json --team-a ${A} --team-b ${B}`;

export const timing = (args: string) => (build: Build) => timeToExit(build(args));

async function againstBaseline() {
  const baseline = join(scratchFolder(), 'baseline');
  if (spawnSync('g++', ['-O2', '-o', baseline, 'scripts/bench/baseline.cpp']).status !== 0) {
    row('The C++ baseline', 'skipped: no g++');
    return;
  }
  const [million] = await medians(3, () => timeToExit([baseline, A, B, '1000000']));
  const [simulate, exact, advise] = await inTurns(
    5,
    timing(`${EXACT} --simulate 5000000`),
    timing(EXACT),
    timing(`advise --json --team-a ${firstFive(A)} --team-b ${firstFive(B)}`),
  );
  row('C++ baseline: a million games', ms(million));
  pairRow('`--simulate 5000000`', simulate, ms, within(1, simulate.now, million, 'a million games'));
  pairRow('Exact 8 against 8', exact, ms, within(1, exact.now, million, 'a million games'));
  pairRow('`advise`, 5 against 5', advise, ms, within(1, advise.now, million, 'a million games'));
}

/** The slowest of the inputs at the limits that we know: the most dice, and the longest duels. */
async function atTheLimits() {
  const kinds = [
    '20d100,20d100,200,200,revive 200 + mob 10',
    '20d2,20d2,6,200,revive 200',
    '1d2,1d1,0,200,charm 90% + revive 200',
  ];
  const file = join(scratchFolder(), 'limits.csv');
  writeFileSync(
    file,
    [
      'type,attack,defense,armor,strength,abilities',
      ...times(100, (index) => `c${index},${kinds[index % 3]}`),
    ].join('\n'),
  );
  const teams = times(3, (kind) => `--team-a 500xc${kind},500xc${kind + 3} --team-b 1000xc${kind}`);
  for (const command of ['odds', 'advise', 'tournament']) {
    const slowest = (build: Build) =>
      Math.max(...teams.map((given) => timing(`${command} --json --creatures ${file} ${given}`)(build)));
    const time = await ofBoth(slowest);
    pairRow(`\`${command}\` at the limits, 1,000 a side`, time, ms);
  }
  const table = await ofBoth(timing(`odds --json --creatures ${file}`));
  pairRow('The table of 105 creatures at the limits', table, ms);
}

export async function benchOdds() {
  await againstBaseline();
  const memory = await ofBoth((build) => peakMegabytes(build(EXACT)));
  pairRow('Exact 8 against 8, peak memory', memory, mb, { target: 'under 500 MB', isMet: memory.now < 500 });
  const tournament = (size: number) =>
    timing(
      `tournament --json --seed 1 --team-a ${size / 2}xvampire,${size / 2}xharry --team-b ${size / 2}xharry,${size / 2}xvampire`,
    );
  const [small, large] = await inTurns(9, tournament(100), tournament(1000));
  pairRow('`tournament --json`, 1,000 a side', large, ms, within(10, large.now, small.now, '100 a side'));
  await atTheLimits();
  const bots = await ofBoth(timing('bot --json --rules descent --policy tactical --games 100'));
  pairRow('100 tactical games of Descent', bots, ms, {
    compared: `${(bots.released / bots.now).toFixed(1)} times as many a second`,
  });
}
