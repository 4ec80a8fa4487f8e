import { expect, test } from '@jest/globals';
import * as z from 'zod/mini';
import { triggerRelics } from '../../source/campaign/fight/effects';
import { spawn } from '../../source/campaign/fight/spawning';
import { campaignFrame } from '../../source/campaign/rules';
import { CAMPAIGNS } from '../../source/content/campaigns';
import { checkedContent, contentProblems } from '../../source/content/checker';
import { DESCENT } from '../../source/content/descent/index';
import { EXPEDITION_2 } from '../../source/content/expedition/index';
import { contentSchema } from '../../source/content/schema';
import { LoadedDice } from '../../source/core/dice';
import { PLAY_LIMITS } from '../../source/core/limits';
import { describeProblem } from '../../source/core/problems';
import { Change } from '../../source/dungeon/change';
import { campaignGame } from '../../source/games/campaign/game';
import { tryAlteredCampaign } from '../support/alterations';
import { asJson, commandsIn, play, seeds, skirmish, who } from '../support/dungeon';

function problemsAfter(edit, original = EXPEDITION_2) {
  const content = asJson(original);
  edit(content);
  return contentProblems(content).map(describeProblem);
}

test('the shipped campaigns have no problem', () => {
  expect(CAMPAIGNS.flatMap(contentProblems)).toEqual([]);
});

// prettier-ignore
test.each([
  [(c) => (c.monsters[0].moves = []), 'monsters[0].moves: must not be empty'],
  [(c) => (c.monsters[0].health = 0), 'monsters[0].health: must be a whole number from 1 to 1000000'],
  [(c) => (c.monsters[0].traits = { armour: 1 }), 'monsters[0].traits.armour: there is no field "armour"; the nearest is "armor"'],
  [(c) => (c.monsters[0].moves[0].effects[0].do = 'damge'), 'monsters[0].moves[0].effects[0].do: there is no choice "damge"; the nearest is "damage"'],
  [(c) => c.monsters[0].moves[0].effects.unshift({ do: 'summon', monster: 'ratt' }), 'monsters[0].moves[0].effects[0].monster: there is no monster "ratt"; the nearest is "rat"'],
  [(c) => c.monsters.splice(1, 0, c.monsters[0]), 'monsters[1].id: "rat" is used twice'],
  [(c) => (c.relics[0].id = 'rest'), 'services[0].id: "rest" is used twice'],
  [(c) => (c.floors[1].natives[0] = 'gobiln'), 'floors[1].natives[0]: there is no monster "gobiln"; the nearest is "goblin"'],
  [(c) => (c.floors[0].natives = ['dragon']), 'floors[0].natives: none is small enough for a group: one must have a health of at most 51'],
  [(c) => (c.floors[0].bosses = []), 'floors[0].bosses: must not be empty'],
  [(c) => (c.floors = [DESCENT.floors[0]], c.chest = [1, 2]), 'floors[0]: has groups, so the campaign needs a "trap"'],
  [(c) => (c.survey.fights = 9), 'survey: has 13 fights, elites and events, and a floor has room for 12'],
  [(c) => (c.classes[0].skills[0].verb = 'flee'), 'classes[0].skills[0].verb: "flee" is a command'],
  [(c) => (c.classes[0].skills[0].verb = 'brace'), 'classes[0].skills[0].verb: "brace" is used twice'],
  [(c) => (c.attack.cooldown = 2), 'attack.cooldown: must be 1: a hero must always be able to attack'],
  [(c) => (c.defaultParty[1] = 'ranger'), 'defaultParty[1]: "ranger" is used twice'],
  [(c) => (c.camp[0] = 'Rest'), 'camp[0]: there is no service "Rest"; the nearest is "rest"'],
  [(c) => (c.shop.relicPrice = [9, 1]), 'shop.relicPrice: must have the smaller number first'],
  [(c) => (c.ladder[0].on = 'kil'), 'ladder[0].on: there is no choice "kil"; the nearest is "kill"'],
  [(c) => delete c.scar, 'scar: is missing'],
])('problem %# is told with its place and its cause', (edit, problem) => {
  expect(problemsAfter(edit)).toContain(problem);
});

test('mistakes of shape and of sense are listed together, and each once', () => {
  const problems = problemsAfter((content) => {
    content.monsters[0].health = 'many';
    content.monsters[1] = {
      ...content.monsters[1],
      power: -1,
      moves: [{ name: 'Call', aim: 'self', effects: [{ do: 'summon', monster: 'x' }] }],
    };
    content.defaultParty[0] = 'rangr';
  });
  expect(problems.map((problem) => problem.split(':')[0])).toEqual([
    'monsters[0].health',
    'monsters[1].power',
    'monsters[1].moves[0].effects[0].monster',
    'defaultParty[0]',
  ]);
});

test('no skill may be called by a word that the line modes take for something else', () => {
  const { brief, shorthand } = campaignGame(DESCENT).narrator;
  const frame = campaignFrame(skirmish('fighter', 'rat'));
  const inHelp = new Set(
    brief
      .answer(frame, 'help')
      .join(' ')
      .match(/[a-z]+/g),
  );
  const words = [...inHelp, 'north'].filter((word) => brief.answer(frame, word) ?? shorthand(frame, word));
  expect(words).toEqual(expect.arrayContaining(['status', 'x', 'north']));
  const allowed = words.filter((verb) => problemsAfter((c) => (c.brace.verb = verb), DESCENT).length === 0);
  expect(allowed).toEqual([]);
});

test('the schema can be had as JSON Schema, with its ranges', () => {
  expect(z.toJSONSchema(contentSchema).properties.monsters.items).toMatchObject({
    additionalProperties: false,
    properties: { health: { type: 'integer', minimum: 1, maximum: PLAY_LIMITS.amount } },
  });
});

/** A fight of Descent against one monster, with a relic of the given kind. */
function fightWith(effects, relic?, monster = {}) {
  const wall = { id: 'wall', name: 'Wall', health: 1e6, power: 0, answer: '', ...monster };
  const content = checkedContent({
    ...DESCENT,
    monsters: [...DESCENT.monsters, { ...wall, moves: [{ name: 'Stand', aim: 'foes', effects }] }],
    relics: relic ? [{ id: 'loop', name: 'Loop', ...relic }] : [],
  });
  return skirmish('fighter rogue', 'wall', relic ? ['loop'] : [], 'limits', content);
}

const NOTHING = [{ do: 'strip' }];
const WEAKEN = { do: 'status', status: 'weak', amount: 1 };

test('auto hands back a fight that goes nowhere after 100 rounds', () => {
  const { state, events } = play(fightWith(NOTHING), 'auto');
  expect([state.fight.round, events.at(-1)]).toEqual([101, { type: 'autoLimit' }]);
});

test('after 100 rounds in which nobody could act, the first member does', () => {
  const { state } = play(fightWith([{ do: 'status', status: 'stun', amount: 9 }]), 'brace', 'brace');
  expect([state.fight.round, state.fight.turn, commandsIn(state)[0]]).toEqual([101, 0, 'target 1']);
});

test.each([
  ['depth', [WEAKEN], 50],
  ['breadth', Array(5).fill(WEAKEN), 1000],
])('a relic that sets itself off stops in %s', (_, effects, times) => {
  const state = fightWith(NOTHING, { on: 'hindered', aim: 'foe', effects });
  const change = new Change(state, new LoadedDice('lowest'));
  triggerRelics(change, 'hindered', undefined, who(state, 'Wall').who);
  expect(change.events).toHaveLength(times);
});

test('a status that doubles itself stops at a million', () => {
  const relic = {
    on: 'blockLeft',
    aim: 'self',
    effects: [{ do: 'status', status: 'block', amount: 0, perPower: 1000 }],
  };
  const { state } = play(fightWith([{ do: 'cure' }], relic), 'brace', 'auto');
  expect(state.party.members[0].statuses.of('block')).toBe(1e6);
});

test('a monster whose health is scaled to nothing has 1', () => {
  const state = fightWith(NOTHING, { bonus: 'toughness', amount: -100 });
  expect(spawn(state, 'rat', []).maxHealth).toBe(1);
});

test('a campaign altered at random is refused, or else is played, told, saved and read back', async () => {
  const totals = { accepted: 0, refused: 0, played: 0 };
  for (const seed of seeds(12))
    for (const [key, count] of Object.entries(await tryAlteredCampaign(seed, 40))) totals[key] += count;
  expect(Math.min(...Object.values(totals))).toBeGreaterThan(30);
});
