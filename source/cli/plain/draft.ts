import { COMPUTER_LEVELS, type Player } from '../../arena/draft/series';
import type { Both, Team } from '../../arena/species';
import { draft } from '../../games/draft/game';
import { parseName } from '../../import/values';
import { COMPUTERS, usualName } from '../../text/draft/table';
import { playOn, start } from './game';
import { choose } from './menu';
import { ask, inTurn } from './prompt';

const RIVALS = [
  ...COMPUTER_LEVELS.map((kind) => ({
    kind,
    label: `${COMPUTERS[kind].name}, ${kind}`,
    note: COMPUTERS[kind].note,
  })),
  { kind: 'human', label: 'A friend, another human at this keyboard' } as const,
];

export async function beginDraft(): Promise<never> {
  const players = await inTurn(
    () => choose('Who is your rival?', RIVALS),
    ({ kind }) =>
      inTurn(
        () => askForName('a', 'Your name?'),
        async (a): Promise<Both<Player>> => ({
          a,
          b: kind === 'human' ? await askForName('b', "Your friend's name?") : { kind, name: '' },
        }),
      ),
  );
  return playOn(start(draft, { players }));
}

async function askForName(team: Team, question: string): Promise<Player> {
  return {
    kind: 'human',
    name: await ask(question, parseName, { offer: usualName('human', team), isText: true }),
  };
}
