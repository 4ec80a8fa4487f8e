// Sends random input through the built program: npm run monkey -- [INPUTS] [SEED] [START]
import { times } from '../source/core/lists';
import { SCREENS } from './monkey/screens';
import { sitAtScreen } from './monkey/sitting';
import { allStarts } from './monkey/starts';

const SITTING_LENGTH = 200;
/** A sitting mostly waits. */
const AT_ONCE = 3;

const [wanted = '50000', seed = 'monkey', only = ''] = process.argv.slice(2);
const starts = (await allStarts()).filter(({ name }) => name.includes(only));
const reached = new Set<string>();
const total = { sittings: 0, inputs: 0, saves: 0, faults: 0 };

async function work(): Promise<void> {
  while (total.inputs < Number(wanted) && total.faults < 10) {
    const number = total.sittings++;
    try {
      const { inputs, saves, screens } = await sitAtScreen(
        starts[number % starts.length],
        `${seed}-${number}`,
        SITTING_LENGTH,
      );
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
const missed = Object.keys(SCREENS).filter((screen) => !reached.has(screen));
console.log(
  `${total.inputs} inputs in ${total.sittings} sittings, ${total.saves} saves replayed, ${total.faults} faults.`,
);
console.log(
  `Reached ${reached.size} of ${Object.keys(SCREENS).length} screens. Missed: ${missed.join(', ') || 'none'}.`,
);
process.exitCode = total.faults > 0 ? 1 : 0;
