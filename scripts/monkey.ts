// Sends random input through the built program: npm run monkey -- [screen|plain] [INPUTS] [SEED] [START]
import { times } from '../source/core/lists';
import { atScreen } from './monkey/at-screen';
import { inPlain } from './monkey/in-plain';
import { SCREENS } from './monkey/screens';
import { sit } from './monkey/sitting';
import { allStarts } from './monkey/starts';

const SITTING_LENGTH = 200;
const MOST_FAULTS = 10;
/** A sitting mostly waits. */
const AT_ONCE = 3;

const [mode = 'screen', wanted = '50000', seed = 'monkey', only = ''] = process.argv.slice(2);
const monkey = { screen: atScreen, plain: inPlain }[mode];
const starts = (await allStarts()).filter(({ name }) => name.includes(only));
if (!monkey || !(Number(wanted) > 0) || starts.length === 0)
  throw new Error('Usage: npm run monkey -- [screen|plain] [INPUTS] [SEED] [START]');

const reached = new Set<string>();
const total = { sittings: 0, inputs: 0, saves: 0, faults: 0 };

async function work(): Promise<void> {
  while (total.inputs < Number(wanted) && total.faults < MOST_FAULTS) {
    const number = total.sittings++;
    const start = starts[number % starts.length];
    try {
      const { inputs, saves, screens } = await sit(monkey, start, `${seed}-${number}`, SITTING_LENGTH);
      total.inputs += inputs;
      total.saves += saves;
      for (const screen of screens) reached.add(screen);
    } catch (error) {
      total.faults++;
      console.error(`${error.message}\n`);
    }
  }
}

await Promise.all(times(AT_ONCE, work));
const { inputs, sittings, saves, faults } = total;
console.log(`${inputs} inputs in ${sittings} sittings, ${saves} saves replayed, ${faults} faults.`);
if (monkey === atScreen) {
  const all = Object.keys(SCREENS);
  const missed = all.filter((screen) => !reached.has(screen)).join(', ');
  console.log(`Reached ${reached.size} of ${all.length} screens${missed && `, but not: ${missed}`}.`);
}
process.exitCode = faults > 0 ? 1 : 0;
