import { describe, expect, test } from '@jest/globals';
import { campaignBot } from '../../source/analysis/bots/campaign-bot';
import { chooseAction } from '../../source/analysis/bots/play';
import { forecastOf, namedThreats } from '../../source/campaign/fight/forecast';
import { SeededDice } from '../../source/core/dice';
import { formatAction } from '../../source/dungeon/actions';
import { monstersOf } from '../../source/dungeon/state';
import { describeDanger, describeIntent } from '../../source/text/campaign/intents';
import { commandsIn, descent, play, seeds, skirmish, who, withHealth } from '../support/dungeon';

describe("death's door", () => {
  test('no single blow kills: it leaves a scar, and the next one does', () => {
    const atDoor = play(withHealth(skirmish('fighter', 'goblin'), 'Brom', 1), 'target 1').state;
    expect(who(atDoor, 'Brom').toJSON()).toMatchObject({ health: 0, maxHealth: 31 });
    expect(play(atDoor, 'brace').state.phase).toBe('combat');
    expect(play(atDoor, 'cleave').state.phase).toBe('lost');
  });

  test('poison and thorns are no blows', () => {
    expect(play(withHealth(skirmish('fighter', 'spider'), 'Brom', 0), 'brace').state.party.size).toBe(1);
    expect(
      play(withHealth(skirmish('fighter mage', 'thornback'), 'Brom', 0), 'target 1').state.party.size,
    ).toBe(2);
  });

  test('healing back from it every round does not make a fight endless', () => {
    let state = skirmish('healer', 'troll', Array(20).fill('troll-moss'));
    while (state.phase === 'combat' && state.fight.round < 50) state = play(state, 'brace').state;
    expect(state.phase).toBe('lost');
  });
});

describe('auto', () => {
  test("plays no round in which the announced blows would bring a member to death's door", () => {
    const start = withHealth(skirmish('fighter mage', 'ogre goblin'), 'Ysolde', 5);
    const { state, events } = play(start, 'auto');
    expect(events).toEqual([{ type: 'autoStopped', who: who(start, 'Ysolde').who }]);
    expect([state.party, state.fight, state.dice]).toEqual([start.party, start.fight, start.dice]);
  });

  test('never gets a member there, by thorns or by rage either', () => {
    for (const seed of seeds(40)) {
      for (const monsters of [
        'thornback thornback troll',
        'barbarian',
        'medusa spider',
        'bat bat ogre ogre',
      ]) {
        const { events } = play(withHealth(skirmish('mage rogue', monsters, [], seed), 'Tam', 12), 'auto');
        expect(events.filter(({ type }) => type === 'deathsDoor')).toEqual([]);
      }
    }
  });
});

describe('intents', () => {
  test('say whom and how hard, and follow what the party does', () => {
    const told = (state) => [
      describeIntent(state, forecastOf(state), monstersOf(state)[0]),
      describeDanger(forecastOf(state), who(state, 'Ysolde').who),
    ];
    const start = skirmish('fighter mage', 'goblin');
    expect(told(start)).toEqual(['Stab: Ysolde -5', '-5']);
    expect(told(play(start, 'guard').state)).toEqual(['Stab: Brom blocks', '']);
    expect(told(withHealth(start, 'Ysolde', 0))[1]).toBe('DIES');
  });

  test('are kept to the letter', () => {
    let compared = 0;
    for (const seed of seeds(30)) {
      const start = skirmish('fighter mage rogue', 'wolf wolf beetle wraith goblin', [], seed);
      const { state, events } = play(start, 'flee');
      if (state.phase !== 'combat') continue;
      const dealt = events
        .filter(({ type }) => type === 'attack')
        .map(({ by, who, damage }) => ({ attacker: by.name, target: who.name, damage }));
      expect(namedThreats(start)).toMatchObject(dealt);
      compared++;
    }
    expect(compared).toBeGreaterThan(20);
  });
});

describe('undo', () => {
  test('takes back the choices of this turn one by one', () => {
    const start = skirmish('ranger mage fighter', 'rat goblin');
    const one = play(start, 'snipe 1').state;
    expect(JSON.stringify(play(one, 'blaze', 'undo').state)).toBe(JSON.stringify(one));
    expect(JSON.stringify(play(one, 'blaze', 'undo', 'undo').state)).toBe(JSON.stringify(start));
  });

  test('does not reach past a roll of the dice or into the last round', () => {
    expect(
      commandsIn(play(skirmish('ranger mage fighter', 'bat ogre'), 'brace', 'target 1').state),
    ).not.toContain('undo');
    expect(commandsIn(play(skirmish('ranger mage', 'goblin'), 'brace', 'brace').state)).not.toContain('undo');
  });
});

test('a skill rests for its cooldown', () => {
  const offered = (...commands) =>
    commandsIn(play(skirmish('fighter', 'troll'), ...commands).state).includes('guard');
  expect([offered('guard'), offered('guard', 'brace'), offered('guard', 'brace', 'brace')]).toEqual([
    false,
    false,
    true,
  ]);
});

describe('each boss has an ability and an answer', () => {
  const damageTo = (state) => namedThreats(state).reduce((total, { damage }) => total + damage, 0);

  test('the Barbarian rages at blows, but not at poison', () => {
    const start = skirmish('rogue mage', 'barbarian', ['miasma-jar']);
    expect(damageTo(start)).toBe(2 * who(start, 'Barbarian').power);
    expect(damageTo(play(start, 'target 1').state)).toBe(damageTo(start) + 2);
  });

  test('Medusa petrifies, but not through block', () => {
    const start = skirmish('fighter mage', 'medusa');
    expect(who(play(start, 'target 1', 'brace').state, 'Brom').health).toBe(0);
    expect(who(play(start, 'brace', 'brace').state, 'Brom').health).toBe(34);
  });

  test('the Vampire charms, but not while exposed', () => {
    const misses = (first) =>
      seeds(40).filter((seed) =>
        play(skirmish('ranger fighter mage', 'vampire', [], seed), first, 'target 1').events.some(
          ({ hit }) => hit === false,
        ),
      );
    expect(misses('brace').length).toBeGreaterThan(10);
    expect(misses('mark 1')).toEqual([]);
  });

  test('Harry Potter gets up once, with half if he fell afflicted', () => {
    const start = withHealth(skirmish('rogue fighter mage', 'harry-potter'), 'Harry Potter', 5);
    const whole = who(play(start, 'brace', 'target 1').state, 'Harry Potter');
    expect([whole.health, whole.statuses.of('revive')]).toEqual([
      who(start, 'Harry Potter').statuses.of('revive'),
      0,
    ]);
    expect(who(play(start, 'venom 1', 'target 1').state, 'Harry Potter').health).toBe(whole.health / 2);
  });

  test('the Blue Men lose blows and armor with their numbers', () => {
    const start = skirmish('fighter ranger', 'blue-men');
    expect(who(play(start, 'target 1').state, 'Blue Men').missingHealth).toBe(1);
    expect(damageTo(play(withHealth(start, 'Blue Men', 10), 'target 1').state)).toBe(damageTo(start) / 3);
  });

  test('a stun only weakens a boss', () => {
    expect(
      who(play(skirmish('monk mage', 'barbarian'), 'stun 1').state, 'Barbarian').statuses.toJSON(),
    ).toMatchObject({ weak: 1 });
  });
});

test('a bot chooses the same whatever the dice to come and the unseen tiles', () => {
  const dice = SeededDice.from('');
  for (let state = descent('blind'), step = 0; step < 250 && state.phase !== 'lost'; step++) {
    const levels = state.levels.map(({ tiles, fog }) => ({
      fog,
      tiles: tiles.map((row, y) => row.replace(/./g, (tile, x) => (fog.seen[y][x] === ' ' ? 'T' : tile))),
    }));
    const other = { ...state, levels, lairs: [], seed: 'other', dice: SeededDice.from(`${step}`).state };
    const action = chooseAction(campaignBot, state, 'tactical', dice);
    expect(chooseAction(campaignBot, other, 'tactical', dice)).toEqual(action);
    expect(action.verb).not.toBe('undo');
    state = play(state, formatAction(action)).state;
  }
});
