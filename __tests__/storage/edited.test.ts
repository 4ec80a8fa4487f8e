import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { reviewOrders } from '../../source/analysis/draft/review';
import { BESTIARY } from '../../source/content/bestiary/index';
import { plainDice } from '../../source/core/dice-sum';
import { LIMITS } from '../../source/core/limits';
import { times } from '../../source/core/lists';
import { classic } from '../../source/games/classic/game';
import { GAMES } from '../../source/games/index';
import { withCheck } from '../../source/storage/format';
import { readRecording } from '../../source/storage/recording';
import { resumeRun } from '../../source/storage/resume';
import { Run } from '../../source/storage/run';
import { tryAlteredRecord } from '../support/alterations';
import { asJson } from '../support/dungeon';
import { run, scratchFolder } from '../support/program';

const fixture = (id: string) => `__tests__/fixtures/v2-${id}.jsonl`;

/** A file that holds one moment of a fixture, edited and with its checks worked out again. */
async function edited(id: string, edit, isWanted = (_state) => true) {
  const { game, header, length, momentAt } = await readRecording(fixture(id));
  const moment = times(length, momentAt).findLast(({ frame }) => isWanted(frame.state));
  const record = { ...asJson(game.write(moment, undefined)), at: 0 };
  edit(record.patch?.[0].state ?? record.opening, record.patch?.[0]);
  const first = withCheck(JSON.stringify(header), 0);
  const file = join(scratchFolder(), 'edited.jsonl');
  writeFileSync(file, first.line + withCheck(JSON.stringify(record), first.check).line);
  return file;
}

const inFight = (state) => state.fight;
const withTile = (level, tile) => level.tiles.splice(1, 1, tile + level.tiles[1].slice(1));

// prettier-ignore
test.each([
  ['expedition', (s) => (s.lairs[0].group = ['ratt']), 'state.lairs[0].group[0]: there is no monster "ratt"; the nearest is "rat"'],
  ['expedition', (s) => (s.lairs = []), 'state.lairs: has none for the monsters at'],
  ['expedition', (s) => (s.learned = ['x']), 'state.learned[0]: there is no lesson "x"'],
  ['expedition', (s) => (s.offers = [{ id: 'x', price: 0 }]), 'state.offers[0]: there is no offer "x"'],
  ['expedition', (s) => (s.difficulty = 11), 'state.difficulty: must be at most 10'],
  ['expedition', (_, frame) => frame.actions.push('go 99'), 'actions: must be the legal commands'],
  ['expedition', (s) => (s.fight.monsters.members[0].intent.effects = [{ do: 'summon', monster: 'x' }]), 'intent: there is no monster "x"', inFight],
  ['expedition', (s) => (s.rewind.actions[0] = { verb: 'x' }), 'state.rewind: holds choices that could not', (s) => s.rewind],
  ['descent', (s) => withTile(s.levels[0], '.'), 'state.levels[0].tiles: must have a wall all round'],
  ['classic', (s) => s.levels.pop(), 'state.levels: must be two'],
  ['classic', (s) => (s.party.members[0].health = 101), 'members[0].health: must not be above maxHealth'],
  ['classic', (s) => (s.dice[1] = 2 ** 40), 'state.dice[1]: must be a whole number from 0 to 4294967295'],
  ['draft', (s) => (s.content.terms.purse = 7), 'state.content.beasts[2].price: is more than the purse'],
  ['draft', (s) => (s.turn = null), 'state.phase: does not fit the results'],
  ['tournament', (s) => (s.teams.a[0].type = 'x'), 'opening: there is no creature "x"'],
  ['league', (s) => (s.odds[0].a = 2), 'opening.odds[0].a: must be a number from 0 to 1'],
].map(([id, edit, cause, when]) => ({ id, edit, cause, when })))('$id is refused for $cause', async ({ id, edit, cause, when }) => {
  await expect(resumeRun(await edited(id, edit, when), false)).rejects.toThrow(cause);
});

test('the program refuses unsound content with status 2, and a line for each problem', async () => {
  const file = await edited('expedition', ({ content }) => {
    content.monsters[0].moves = [];
    content.camp = ['rst'];
  });
  const { status, stderr } = run(['dungeon', '--json', '--resume', file]);
  expect([status, ...stderr.replaceAll(`crawlbrawl: ${file}, `, '').split('\n')]).toEqual([
    2,
    'line 2: this record is damaged: state.content.monsters[0].moves: must not be empty; the file was left as it is',
    'line 2: state.content.camp[0]: there is no service "rst"; the nearest is "rest"',
    '',
  ]);
});

test.each(GAMES.map(({ id }) => id))(
  'a record of %s altered at random is refused, or else plays on',
  async (id) => {
    const { game, length, momentAt } = await readRecording(fixture(id));
    const outcomes = [];
    for (let index = 0; index < 20; index++)
      outcomes.push(await tryAlteredRecord(game, momentAt(index % length), `${id} ${index}`, 2));
    expect(new Set(outcomes)).toEqual(new Set(['refused', 'played']));
  },
);

test('the review of a match is exact for the bestiary, and an estimate for creatures at the limits', () => {
  const huge = {
    attack: plainDice(20, 100),
    defense: plainDice(20, 100),
    strength: 200,
    abilities: { revive: 200 },
  };
  const isExact = (changes) => {
    const fighters = BESTIARY.creatures.map((species) => ({
      name: species.name,
      species: { ...species, ...changes },
    }));
    return reviewOrders({ a: fighters.slice(0, 4), b: fighters.slice(4, 8) }).a.exact;
  };
  expect([isExact({}), isExact(huge)]).toEqual([true, false]);
});

test('a run that would outgrow the largest file that can be read goes on in a new one', async () => {
  const limit = jest.replaceProperty(LIMITS, 'runFileBytes', 5000);
  const game = Run.start(classic, { seed: 'ember' }, true);
  const first = game.file;
  while (game.file === first) game.play(game.moment.frame.actions[0]);
  expect([game.warning, game.close()]).toEqual([
    "This game's file is full, so it now has a new one.",
    undefined,
  ]);
  expect((await readRecording(first)).length).toBeGreaterThan(1);
  expect(asJson((await resumeRun(game.file, false)).moment)).toEqual(asJson(game.moment));
  limit.restore();
});
