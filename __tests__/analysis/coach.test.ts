import { describe, expect, test } from '@jest/globals';
import { chooseAction } from '../../source/analysis/bots/play';
import { placesOf } from '../../source/campaign/map/places';
import { forFree } from '../../source/campaign/rewards/goods';
import { campaignFrame, startCampaign } from '../../source/campaign/rules';
import { startClassic } from '../../source/classic/rules';
import { EXPEDITION_2 } from '../../source/content/expedition/index';
import { SeededDice } from '../../source/core/dice';
import { times } from '../../source/core/lists';
import { formatAction, parseAction } from '../../source/dungeon/actions';
import { healthOf, Party } from '../../source/dungeon/combatant';
import { frameOf } from '../../source/dungeon/rule-set';
import { isOver } from '../../source/dungeon/state';
import { hintFor, packGame, reviewOf, withCommands } from '../../source/games/dungeon/coach';
import { dungeonNamed } from '../../source/games/index';
import { runTask } from '../../source/jobs/tasks';
import { descent, hero, inFight, monster, play, rulesOf } from '../support/dungeon';
import { bout, setOut } from '../support/expedition';

const expedition = dungeonNamed('expedition');
const gameFor = (state) => dungeonNamed(state.rules);
const momentOf = (state) => ({
  command: null,
  events: [],
  frame: state.content ? campaignFrame(state) : frameOf(rulesOf(state), state),
});
const hintIn = (state) => hintFor(gameFor(state), momentOf(state).frame);
const played = (state, commands: string) =>
  withCommands(gameFor(state), [momentOf(state)], commands.split(', '));
const reviewIn = (state, commands: string) => reviewOf(gameFor(state), played(state, commands));
const choiceOf = (state, policy = 'master') =>
  formatAction(chooseAction(gameFor(state).bot, state, policy, SeededDice.from('own')));

/** The states of a game's opening, and the command that a policy gave in each. */
function opening(start, policy, length: number) {
  const steps = [];
  for (let state = start; steps.length < length && !isOver(state);) {
    steps.push({ state, command: choiceOf(state, policy) });
    state = play(state, steps.at(-1).command).state;
  }
  return steps;
}

/** The Beetle is about to erupt over all, and Snipe kills it. The default attacks go to the Rat. */
const beetle = () => {
  const state = bout('ranger fighter | beetle rat | brace, brace');
  return { ...state, party: state.party.map((member) => member.withHealth(member.maxHealth)) };
};

/** A choice among relics, two of them a stranger's: one that does much, and one that does next to nothing. */
function reward(...ids: string[]) {
  const blast = (id: string, amount: number) => ({
    id,
    name: id,
    on: 'fight',
    aim: 'foes',
    effects: [{ do: 'damage', amount }],
  });
  const content = {
    ...EXPEDITION_2,
    relics: [...EXPEDITION_2.relics, blast('Comet', 150), blast('Spark', 1)],
  };
  return { ...setOut(), content, phase: 'reward', offers: ids.map(forFree) };
}

describe('master', () => {
  test.each([
    ['classic', startClassic('blind')],
    ['descent', descent('blind')],
    ['expedition', startCampaign(EXPEDITION_2, 'blind', 10)],
  ])(
    'in %s, each hint is its next move, whatever the secrets, and after a trip to a thread',
    async (_name, start) => {
      const game = gameFor(start);
      const steps = opening(start, 'master', 36);
      expect(steps.some(({ state }) => state.fight)).toBe(true);
      // From the last to the first, so that no plan that was kept from the move before can help.
      for (const [move, { state, command }] of [...steps.entries()].reverse()) {
        const other = game.bot.sample(game.bot.observe(state), SeededDice.from(`${move}`));
        expect(other.dice).not.toEqual(state.dice);
        const hint = hintIn(other);
        expect(hint.commands[0]).toBe(command);
        expect(hint.why).toMatch(/^[A-Z].{20,}\.$/);
        expect(hint.why + hint.moves).not.toMatch(/undefined|NaN|Infinity|\[object/);
        if (move % 9 === 0)
          expect(await runTask('hint', structuredClone(packGame(game, [momentOf(state)])))).toEqual(hint);
      }
    },
  );

  test('plays a campaign alike when its monsters and relics have other ids', () => {
    const ids = new Set([...EXPEDITION_2.monsters, ...EXPEDITION_2.relics].map(({ id }) => id));
    const renamed = JSON.parse(JSON.stringify(EXPEDITION_2), (key, value) =>
      key !== 'verb' && ids.has(value) ? `new-${value}` : value,
    );
    const commands = (content) =>
      opening(startCampaign(content, 'ids'), 'master', 15).map(({ command }) => command);
    expect(commands(renamed)).toEqual(commands(EXPEDITION_2));
  });

  test('keeps to the rest of its round, and plans anew once the player leaves it', () => {
    const start = bout('ranger mage rogue fighter healer | ogre kobold goblin');
    const { commands } = hintIn(start);
    expect(hintIn(play(start, commands[0]).state).commands).toEqual(commands.slice(1));
    const strayed = play(start, 'brace').state;
    const again = hintIn(strayed).commands;
    expect(again).toHaveLength(4);
    expect(hintIn(play(strayed, again[0]).state).commands).toEqual(again.slice(1));
  });

  test('rests at a camp when it is hurt, and studies when it is not', () => {
    const camp = { ...setOut(), phase: 'camp', torches: 1, offers: ['rest', 'study'].map(forFree) };
    const hurt = { ...camp, party: camp.party.map((member) => member.withHealth(5)) };
    expect(hintIn(hurt)).toMatchObject({
      moves: ['Take Rest'],
      why: expect.stringContaining('25 of 137 health'),
    });
    expect(hintIn(camp).moves).toEqual(['Take Study']);
  });

  test('takes the relic that its trials favour, and gives their figures', () => {
    const { moves, why } = hintIn(reward('Spark', 'Comet'));
    const [, ours, theirs] = /lost (\d+) health a fight, against (\d+) with Spark/.exec(why);
    expect([moves, Number(ours) < Number(theirs)]).toEqual([['Take Comet'], true]);
  });

  test('fills a free place in the party', () => {
    expect(hintIn(play(descent('muster'), 'dismiss 2').state).commands).toEqual([
      expect.stringMatching(/^recruit \d$/),
    ]);
  });
});

test('blunt only ever attacks, and outside fights does as tactical does', () => {
  const steps = opening(startCampaign(EXPEDITION_2, 'blunt'), 'blunt', 60);
  const verbs = steps.filter(({ state }) => state.fight).map(({ command }) => parseAction(command).verb);
  expect(new Set(verbs)).toEqual(new Set(['target']));
  for (const { state, command } of steps) if (!state.fight) expect(command).toBe(choiceOf(state, 'tactical'));
});

describe('a hint says what differs', () => {
  test.each(
    [
      [
        beetle(),
        'kill the Fire Beetle before its Erupt hits Kestrel and Brom',
        'Kestrel: Snipe the Fire Beetle',
      ],
      [
        bout('monk | ogre | brace, focus=3'),
        'stun the Ogre out of its Smash, ending the round with 16 more health',
        'Osric: Stun the Ogre',
      ],
      [
        bout('mage | ogre | brace'),
        'weaken the Ogre to cut its Smash from 16 to 8',
        'Ysolde: Chill the Ogre',
      ],
      [
        bout('fighter mage | kobold | brace, brace, Ysolde=0, Kobold=11, focus=1'),
        'keep Ysolde alive',
        expect.any(String),
      ],
      [
        bout('ranger | rat | Rat=2'),
        'With plain attacks you can win the fight this round.',
        'Kestrel: Attack the Rat',
      ],
      [
        inFight([hero('fighter', 'Ada', 50)], [monster('Orc', 30), monster('Imp', 4)]),
        'kill the Imp (if no blow misses)',
        'Ada: Attack the Imp',
      ],
    ].map(([state, why, move]) => ({ state, why, move })),
  )('$why', ({ state, why, move }) => {
    const hint = hintIn(state);
    expect([hint.why, hint.moves[0]]).toEqual([expect.stringContaining(why), move]);
  });
});

describe('the review', () => {
  const SLIP = 'target 2, target 2';

  test('names a costly round, with a better line that gives what it promises', () => {
    const start = beetle();
    const { moments, accuracy, health } = reviewIn(start, SLIP);
    expect(moments).toMatchObject([
      { move: 0, level: 1, round: 2, played: SLIP.split(', '), better: hintIn(start).commands },
    ]);
    const [{ better, betterResult, playedResult, cost, teaser }] = moments;
    const lost = (commands) => healthOf(start.party) - healthOf(play(start, ...commands).state.party);
    expect(betterResult).toEqual({
      healthLost: lost(better),
      killed: ['Fire Beetle'],
      fallen: [],
      isCertain: true,
    });
    expect(playedResult.healthLost).toBe(lost(SLIP.split(', ')));
    expect(cost).toBeGreaterThanOrEqual(playedResult.healthLost - betterResult.healthLost);
    expect(teaser).toBe(
      "The Fire Beetle's Erupt hit Kestrel and Brom for 10, and there was a way to stop it.",
    );
    expect(accuracy).toBeLessThan(70);
    expect(health).toEqual([
      100,
      100,
      Math.round(100 - (100 * playedResult.healthLost) / healthOf(start.party)),
    ]);
  });

  test('finds no fault with the best line, and calls it the best played', () => {
    const review = reviewIn(beetle(), hintIn(beetle()).commands.join(', '));
    expect(review).toMatchObject({
      accuracy: 100,
      moments: [],
      best: { move: 0, why: expect.stringContaining('kill the Fire Beetle') },
    });
  });

  test('a round that is nearly as good is no mistake', () => {
    const start = bout('ranger fighter mage rogue healer | ogre rat');
    const nearly = 'target 1, target 1, target 1, target 2, target 2';
    expect(hintIn(start).commands.join(', ')).not.toBe(nearly);
    expect(reviewIn(start, nearly).moments).toEqual([]);
  });

  test('leaves out what was undone, and judges what auto chose', () => {
    expect(reviewIn(beetle(), `snipe 1, undo, ${SLIP}`).moments).toMatchObject([
      { move: 2, played: SLIP.split(', ') },
    ]);
    const hardy = { ...beetle(), party: beetle().party.map((member) => member.grown(20, 0)) };
    expect(reviewIn(hardy, 'auto').moments[0]).toMatchObject({ move: 0, played: SLIP.split(', ') });
  });

  test('puts a miss down to luck, and a hit too, and judges the choice the same', () => {
    const start = bout('fighter | harpy | Harpy=5, focus=0');
    const reviews = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
      const state = { ...start, dice: SeededDice.from(seed).state };
      const { accuracy, moments, luck } = reviewIn(state, 'target 1');
      expect([accuracy, moments]).toEqual([100, []]);
      expect(Math.sign(luck.health)).toBe(play(state, 'target 1').state.fight ? -1 : 1);
      return Math.sign(luck.health);
    });
    expect(new Set(reviews).size).toBe(2);
  });

  test('names a pick only where trials agree', () => {
    expect(reviewIn(reward('Spark', 'Comet'), 'take 1').choice).toMatchObject({
      played: ['take 1'],
      better: ['take 2'],
      why: expect.stringContaining('you took Spark over Comet'),
    });
    expect(reviewIn(reward('tinderbox', 'Comet'), 'take 1').choice).toBeNull();
    expect(reviewIn(reward('Spark'), 'leave').choice).toBeNull();
  });

  test('names a fight that was lost before it began, and what to do instead', () => {
    const start = setOut();
    const spent = { ...start, party: new Party(start.party.members.slice(0, 1)) };
    const boss = `go ${placesOf(spent).findIndex(({ tile }) => tile === 'B') + 1}`;
    const { choice } = reviewIn(spent, [boss, ...times(20, () => 'target 1')].join(', '));
    expect(choice).toMatchObject({ move: 0, played: [boss], better: hintIn(spent).commands });
  });

  test('is the same on a thread, and tells its progress', async () => {
    const done = [];
    const packed = structuredClone(packGame(expedition, played(beetle(), SLIP)));
    expect(await runTask('review', packed, (part) => done.push(part))).toEqual(reviewIn(beetle(), SLIP));
    expect(done.length).toBeGreaterThan(1);
    expect(done).toEqual(done.toSorted());
  });

  test('tells a second try from the first', async () => {
    const start = packGame(expedition, [momentOf(beetle())]);
    const verdict = (first: string, again: string[]) =>
      runTask('retry', { start, first: first.split(', '), again });
    expect(await verdict(SLIP, hintIn(beetle()).commands)).toMatchObject({
      verdict: 'best',
      why: expect.stringMatching(/^You did better.*kill the Fire Beetle/),
    });
    expect(await verdict(SLIP, SLIP.split(', '))).toMatchObject({ verdict: 'same' });
    expect(await verdict(hintIn(beetle()).commands.join(', '), SLIP.split(', '))).toMatchObject({
      verdict: 'worse',
    });
    expect(await verdict(SLIP, [])).toBeUndefined();
  });
});

test('on the only floor of a campaign, a relic that pays off later is passed over', () => {
  const content = { ...EXPEDITION_2, floors: EXPEDITION_2.floors.slice(0, 1) };
  const state = { ...setOut(), content, phase: 'reward', offers: ['gilded-purse', 'grimoire'].map(forFree) };
  expect(choiceOf(state)).toBe('take 2');
});
