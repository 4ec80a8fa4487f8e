import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../__tests__/support/program';
import { times } from '../../source/core/lists';
import { crawlbrawl, medians, ms, peakMegabytes, ratioRow, row, timeToExit } from './measure';

const A = 'vampire,barbarian,blue-men,medusa,harry-potter,vampire,barbarian,medusa';
const B = 'harry-potter,medusa,vampire,blue-men,barbarian,harry-potter,medusa,vampire';
const firstFive = (team: string) => team.split(',').slice(0, 5).join();
export const EXACT = `odds --json --team-a ${A} --team-b ${B}`;

export const timing = (args: string) => () => timeToExit(crawlbrawl(args));

async function againstBaseline() {
  const baseline = join(scratchFolder(), 'baseline');
  if (spawnSync('g++', ['-O2', '-o', baseline, 'scripts/bench/baseline.cpp']).status !== 0) {
    row('The C++ baseline', 'skipped: no g++');
    return;
  }
  const [million, fiveMillion, simulate, exact, advise] = await medians(
    3,
    () => timeToExit([baseline, A, B, '1000000']),
    () => timeToExit([baseline, A, B, '5000000']),
    timing(`${EXACT} --simulate 5000000`),
    timing(EXACT),
    timing(`advise --json --team-a ${firstFive(A)} --team-b ${firstFive(B)}`),
  );
  row('C++ baseline: 1 and 5 million games', `${ms(million)}, ${ms(fiveMillion)}`);
  row(
    '`--simulate 5000000`',
    ms(simulate),
    `${(fiveMillion / simulate).toFixed(1)} times as fast`,
    'at least 5 times',
    fiveMillion / simulate >= 5,
  );
  ratioRow('Exact 8 against 8', exact, million, 'a million games', 1);
  ratioRow('`advise`, 5 against 5', advise, million, 'a million games', 1);
}

/** The slowest of the inputs at the limits that we know: the most dice, and the longest duels. */
function atTheLimits() {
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
    row(
      `\`${command}\` at the limits, 1,000 a side`,
      ms(Math.max(...teams.map((given) => timing(`${command} --json --creatures ${file} ${given}`)()))),
    );
  }
  row('The table of 105 creatures at the limits', ms(timing(`odds --json --creatures ${file}`)()));
}

export async function benchOdds() {
  await againstBaseline();
  const memory = peakMegabytes(crawlbrawl(EXACT));
  row('Exact 8 against 8, peak memory', `${memory.toFixed(0)} MB`, '', 'under 500 MB', memory < 500);
  const tournament = (size: number) =>
    timing(
      `tournament --json --seed 1 --team-a ${size / 2}xvampire,${size / 2}xharry --team-b ${size / 2}xharry,${size / 2}xvampire`,
    );
  const [small, large] = await medians(5, tournament(100), tournament(1000));
  ratioRow('`tournament --json`, 1,000 a side', large, small, '100 a side', 10);
  atTheLimits();
  row(
    '200 tactical games of Descent',
    ms(timing('bot --json --rules descent --policy tactical --games 200')()),
  );
}
