// Plays real runs, reads each preview and forecast back from its words, and holds it to the events that follow.

import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { campaignBot } from '../../source/analysis/bots/campaign-bot';
import { classicBot } from '../../source/analysis/bots/classic-bot';
import { chooseAction } from '../../source/analysis/bots/play';
import { forecastOf } from '../../source/campaign/fight/forecast';
import { enlist } from '../../source/campaign/muster';
import { SeededDice } from '../../source/core/dice';
import { countEach, sum } from '../../source/core/lists';
import { formatAction } from '../../source/dungeon/actions';
import { Change } from '../../source/dungeon/change';
import { Party } from '../../source/dungeon/combatant';
import { legalActions, reduceDungeon } from '../../source/dungeon/rule-set';
import { actingMember, isOver, monstersOf } from '../../source/dungeon/state';
import { dungeonNamed } from '../../source/games/index';
import { describeDanger, describeIntent, describePlan } from '../../source/text/campaign/intents';
import { rulesOf } from '../support/dungeon';

const BOTS = { classic: classicBot, campaign: campaignBot };
const total = (events, field) => sum(events, (event) => event[field]);
const ofType = (events, ...types) => events.filter(({ type }) => types.includes(type));
const namesIn = (events) => events.map(({ who }) => who.name);
const isMonster = ({ who }) => who.side === 'monsters';

/** Whether what a preview says of a choice is what the choice's `events` did. Each part must be one that is known. */
function faultsOfPreview({ effect, target }, events, actor, isBare) {
  const blows = ofType(events, 'attack').filter(({ by }) => by.is(actor));
  if (blows.some(({ hit }) => !hit)) return /%|may miss/.test(effect) ? [] : ['an unannounced miss'];
  const harm = total(ofType(events, 'attack', 'suffered').filter(isMonster), 'damage');
  const own = total(blows, 'damage');
  const slain = namesIn(ofType(events, 'fell'));
  const slainAreTargets = () =>
    slain.length > 0 && slain[isBare ? 'some' : 'every']((name) => namesIn(blows).includes(name));
  const counted = (type) =>
    ofType(events, type).filter(({ by }) => !isBare || by.is(actor) || by.side === 'monsters');
  const someoneGets = (all, amount) =>
    all.some(
      ({ who }) =>
        total(
          all.filter((each) => each.who.is(who)),
          'amount',
        ) === Number(amount),
    );
  const statuses = (status, side?) =>
    counted('status').filter((each) => each.status === status && (!side || each.who.side === side));
  const claims: [RegExp, (...found: string[]) => boolean][] = [
    [
      /^(?:\d+% )?(?:to )?hit (?:for )?(\d+)(?: in all)?(?: \+(\d+))?$/,
      (dealt, more = '0') => +dealt === own && (isBare || +more === harm - own),
    ],
    [/^blocked(?: \+(\d+))?$/, (more = '0') => own === 0 && +more === harm],
    [/^sets off (\d+)$/, (dealt) => +dealt === harm],
    [/^a kill$/, () => slain.length === 1 && slainAreTargets() && (!target || target === slain[0])],
    [/^(\d) kills$/, (count) => slain.length === +count && slainAreTargets()],
    [/^kills all$/, () => slain.length > 1],
    [/^kills (.+)$/, (names) => names === slain.join(' and ')],
    [
      /^(?:(.+) )?revives?$/,
      (names = target) =>
        (names?.split(' and ') ?? ['']).every((name) =>
          ofType(events, 'revived').some(({ who }) => !name || who.name === name),
        ),
    ],
    [
      /^take (\d+)$/,
      (damage) =>
        +damage ===
        total(
          ofType(events, 'suffered').filter((each) => !isMonster(each)),
          'damage',
        ),
    ],
    [/^focus ([-+]\d+)$/, (amount) => +amount === total(counted('focus'), 'amount')],
    [/^heal (\d+)$/, (amount) => someoneGets(counted('heal'), amount)],
    [/^feeds (\w+) (\d+)$/, (status, amount) => someoneGets(statuses(status, 'monsters'), amount)],
    [/^all get (\w+) (\d+)$/, (status, amount) => someoneGets(statuses(status, 'party'), amount)],
    [/^(\w+) (\d+)$/, (status, amount) => someoneGets(statuses(status), amount)],
    [/^guard$/, () => statuses('guard').length > 0],
    [
      /^(unhurt|no effect)$/,
      () => harm + ofType(events, 'heal', 'unhealed').filter(({ amount }) => amount !== 0).length === 0,
    ],
    [
      /^(cure|strip|splits|death's door|poison stops it)$/,
      (word) => ofType(events, EVENT_OF[word]).length > 0,
    ],
    // A miss is held to its word above, and a rescue by the forecast that follows the choice.
    [/^(may miss|saves .+)$/, () => true],
  ];
  const faults = effect.split(/[,:] /).filter((part) => {
    const [pattern, holds] = claims.find(([each]) => each.test(part)) ?? [];
    return !pattern || !holds(...pattern.exec(part).slice(1));
  });
  return slain.length > 0 && !effect.includes('kill') ? [...faults, 'an untold kill'] : faults;
}

const EVENT_OF = {
  cure: 'cured',
  strip: 'stripped',
  splits: 'summoned',
  "death's door": 'deathsDoor',
  'poison stops it': 'unhealed',
};

/** Whether what is said of a monster's intent is what the monster did, among the `events` of a whole round's end. */
function isPlanKept(text, { who }, events) {
  const own = events.filter((event) => event.who?.is(who));
  const first = ofType(own, 'move', 'stunned', 'fell')[0]?.type;
  if (/dies (first|before)/.test(text)) return first === 'fell';
  if (/(stunned|too late)(, then a free turn)?$/.test(text)) return first !== 'move';
  const blows = ofType(events, 'attack').filter(({ by }) => by.is(who));
  const reached = ofType(events, 'attack', 'status').filter((each) => each.by.is(who) && !isMonster(each));
  const damages = namesIn(blows).map((name) =>
    total(
      blows.filter((blow) => blow.who.name === name),
      'damage',
    ),
  );
  const [, times = 1, victim] = /^[^:]+?(?: x(\d+))?: ([A-Z]\w+)?/.exec(text);
  const [, upTo, damage = 0] = /(up to )?(?<!focus )-(\d+)/.exec(text) ?? [];
  const isCutShort = ofType(events, 'fell').length > 0;
  return (
    first === 'move' &&
    (!victim || namesIn(reached).every((name) => name === victim)) &&
    +damage === Math.max(0, ...damages) &&
    (!!upTo || new Set(damages).size <= 1) &&
    (isCutShort || +times === Math.max(1, ...countEach(namesIn(blows)).values())) &&
    (!text.includes('then dies') || ofType(own, 'fell').length > 0)
  );
}

function dangerMet({ who }, events) {
  const own = events.filter((event) => event.who?.is(who));
  if (ofType(own, 'fell').length > 0) return 'DIES';
  if (ofType(own, 'deathsDoor', 'petrified').length > 0) return 'door';
  return String(-total(ofType(own, 'attack', 'suffered'), 'damage') || '');
}

function faultsOfForecast(state, forecast, all) {
  // If the whole party is stunned in the next round, the monsters move again, by intents that were not yet announced.
  const start = all.findIndex((event) => ['move', 'stunned'].includes(event.type) && isMonster(event));
  const end = all.findIndex((event, index) => index > start && event.type === 'stunned' && !isMonster(event));
  const events = start < 0 || end < 0 ? all : all.slice(0, end);
  const plans = monstersOf(state)
    .filter(({ intent }) => intent)
    .flatMap((monster) =>
      [describePlan(state, forecast, monster).text, describeIntent(state, forecast, monster)].filter(
        (text) => !isPlanKept(text, monster, events),
      ),
    );
  const members = state.party.members.filter(
    (member) => describeDanger(forecast, member.who) !== dangerMet(member, events),
  );
  const moveAgain =
    events !== all && all.slice(end).some((event) => event.type !== 'stunned' || isMonster(event));
  const isWarned = monstersOf(state).some((monster) =>
    describePlan(state, forecast, monster)?.text.includes('a free turn'),
  );
  return [
    ...(moveAgain === isWarned ? [] : ['the free turn']),
    ...plans,
    ...members.map(({ name }) => `what is coming to ${name}`),
  ];
}

/** Tries one action of a fight with the game's own dice, and counts in `seen` what there was to check. */
function faultsOfAction({ words }, state, action, seen) {
  const rules = rulesOf(state);
  const { state: after, events } = reduceDungeon(rules, state, action);
  if (action.verb === 'flee')
    return state.content && after.fight ? faultsOfForecast(state, forecastOf(state), events) : [];
  // The choice's own events are the first of those that the action led to.
  const change = new Change(state, new SeededDice(state.dice));
  rules.fight.memberActs(change, action);
  const own = events.slice(0, change.events.length);
  const { who } = actingMember(state);
  const told = words.move(state, action);
  seen.add(told.effect.replace(/\d+/g, 'N'));
  const scripted = words.forScripts?.move(state, action) ?? told;
  const faults = [
    ...faultsOfPreview(told, own, who, false),
    ...faultsOfPreview(scripted, own, who, state.rules === 'descent'),
  ];
  const endsRound = after.fight?.round > state.fight.round || after.phase === 'lost';
  const wasLucky = /%|may miss/.test(told.effect) && ofType(own, 'attack').some(({ hit }) => hit);
  if (state.content && endsRound && !wasLucky) {
    seen.add('a forecast');
    faults.push(...faultsOfForecast(state, forecastOf(state, action), events));
  }
  return faults.map((fault) => `${state.seed}, ${formatAction(action)} (${told.effect}): ${fault}`);
}

test.each([
  ['classic', 2, [/a kill/, /heal/]],
  ['descent', 4, [/a forecast/, /take/, /%/]],
  ['expedition', 10, [/a forecast/, /kills [A-Z]/, /feeds/, /saves/, /sets off/]],
])('in %s, all that is said to come comes', (id, runs, expected) => {
  const game = dungeonNamed(id);
  const seen = new Set<string>();
  fc.assert(
    fc.property(fc.nat(), (number) => {
      const dice = SeededDice.from(`${number}`);
      let { state } = game.start({ seed: `${number}`, difficulty: game.ladder && number % 3 }).frame;
      // Any party, with more relics than a run would give it, so that effects meet often.
      if (state.content) {
        const classes = dice.draw(state.content.classes, 5).map((each) => enlist(state.content, each.id));
        state = { ...state, party: new Party(classes), relics: dice.draw(state.pool, number % 7) };
      }
      while (!isOver(state)) {
        const rules = rulesOf(state);
        const legal = legalActions(rules, state).filter(({ verb }) => verb !== 'auto' && verb !== 'undo');
        const action = chooseAction(BOTS[game.engine], state, dice.chance(15) ? 'random' : 'tactical', dice);
        const tried = state.fight ? [action, dice.pick(legal)].filter(({ verb }) => verb !== 'undo') : [];
        const faults = tried.flatMap((each) => faultsOfAction(game, state, each, seen));
        if (faults.length > 0) throw new Error(faults.join('\n'));
        state = reduceDungeon(rules, state, action).state;
      }
    }),
    { seed: 1, numRuns: runs, endOnFailure: true },
  );
  for (const pattern of expected) expect([...seen].join('\n')).toMatch(pattern);
});
