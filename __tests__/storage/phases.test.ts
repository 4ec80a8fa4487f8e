import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { DRAFT_PHASES } from '../../source/arena/draft/series';
import { PHASES as CAMPAIGN_PHASES } from '../../source/campaign/rules';
import { dungeonNamed, GAMES } from '../../source/games/index';
import { resumeRun } from '../../source/storage/resume';
import { asJson } from '../support/dungeon';
import { run } from '../support/program';
import { linesOf, savedAfter } from '../support/recordings';
import { wholeGame } from '../support/whole-games';

const PHASES = {
  expedition: Object.keys(CAMPAIGN_PHASES),
  'expedition-2': Object.keys(CAMPAIGN_PHASES),
  'expedition-3': Object.keys(CAMPAIGN_PHASES),
  // Side a is a person, and side b the computer.
  draft: DRAFT_PHASES.flatMap((phase) => (phase === 'over' ? [] : [`${phase} a`, `${phase} b`])),
  league: ['start', 'midway', 'last match'],
};

/** `__tests__/released` does the same for these. */
const RELEASED = ['classic', 'descent', 'tournament'];

const games = [];
for (const id of Object.keys(PHASES)) games.push({ id, ...(await wholeGame(id)) });

test('every kind of game is kept whole', () => {
  // A game's first edition goes by its id alone.
  const names = GAMES.flatMap(({ id, editions = [] }) => [id, ...editions.map((each) => `${id}-${each}`)]);
  expect([...RELEASED, ...Object.keys(PHASES)].sort()).toEqual(names.sort());
});

describe.each(games)('the stored $id', ({ id, stored, moments, saves }) => {
  const { end } = linesOf(stored).at(-1);

  test('passes through every phase', () => {
    expect(Object.keys(saves).sort()).toEqual(PHASES[id].toSorted());
  });

  test('is replayed by the program', () => {
    const { file } = savedAfter(stored, moments.length - 1);
    expect(run(['replay', file, '--plain'])).toMatchObject({ status: 0, stderr: '' });
  });

  test.each(Object.entries(saves))(
    'resumes in %s, takes a move, opens again and ends the same',
    async (_, moves) => {
      const { file, text } = savedAfter(stored, moves);
      const rest = moments.slice(moves + 1);
      let last;
      for (const sitting of [rest.slice(0, 1), rest.slice(1)].filter(({ length }) => length > 0)) {
        const game = await resumeRun(file, true);
        const played = sitting.map(({ command }) => game.play(command));
        game.close();
        expect(played.map((moment) => asJson(moment?.events ?? null))).toMatchObject(
          sitting.map(({ events }) => asJson(events)),
        );
        last = played.at(-1);
      }
      expect(asJson(last.frame)).toMatchObject(asJson(rest.at(-1).frame));
      const now = readFileSync(file, 'utf8');
      expect([now.startsWith(text), JSON.parse(now.trimEnd().split('\n').at(-1)).end]).toEqual([true, end]);
    },
  );
});

test.each([2, 3])("edition %i of Expedition still gives its stored game from that game's seed", (edition) => {
  const { stored, moments } = games.find(({ id }) => id === `expedition-${edition}`);
  const game = dungeonNamed('expedition');
  let moment = game.start({ seed: linesOf(stored)[0].seed, edition });
  for (const { command, events } of moments.slice(1)) {
    moment = game.play(moment.frame, command);
    expect(asJson(moment.events)).toMatchObject(asJson(events));
  }
  expect(moment.frame.state.phase).toBe('won');
});
