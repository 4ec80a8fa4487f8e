import type { Outcome, Skill } from '../../campaign/model/content';
import { hasFocus, hasOpenFloors, hasRoutes } from '../../campaign/model/features';
import { type Effect, scaled } from '../../campaign/model/moves';
import { mostFocus } from '../../campaign/model/relics';
import { type Lesson, skillAtPower } from '../../campaign/model/skills';
import { type CampaignState, isSealed, memberOfClass } from '../../campaign/model/state';
import { type Goods, goodsOf, growthOf, type lackFor } from '../../campaign/rewards/goods';
import { countEach } from '../../core/lists';
import { capitalised, counted } from '../words';
import { AIM_WORDS, describeBriefly, describeEffect, describeLimit } from './effects';
import { describeBoost, describeRelic } from './relics';
import { describeTorches } from './route';

const OUTCOME_WORDS: Readonly<Record<Outcome['does'], (amount: number) => string>> = {
  heal: (percent) => `Everyone heals ${percent}% of full health.`,
  hurt: (percent) => `Everyone is hurt by ${percent}%.`,
  grow: (amount) => describeBoost({ bonus: 'health', amount }),
  power: (amount) => `Everyone gains ${amount} power.`,
  raise: (percent) => `The last to fall returns with ${percent}% health, and acts last.`,
  treasure: (amount) => `Gain ${amount} treasure.`,
  torches: (amount) => `${amount < 0 ? 'Lose' : 'Gain'} ${counted(Math.abs(amount), 'torch')}.`,
  focus: (amount) => (amount < 0 ? `Lose ${-amount} focus.` : `Gain ${amount} focus.`),
  relic: () => 'Gain a random relic.',
  forfeit: () => 'Lose your newest relic.',
  reward: () => 'Choose a relic.',
  lesson: () => 'Choose a lesson.',
};

export const LACKS: Readonly<Record<NonNullable<ReturnType<typeof lackFor>>, string>> = {
  treasure: 'You have too little treasure.',
  raise: 'Nobody has fallen.',
  forfeit: 'You have no relic.',
  torches: 'Too few torches to spare.',
  use: 'With the boss dead, a torch opens nothing.',
};

export function describeOutcome({ does, amount, chance }: Outcome): string {
  return `${chance === undefined ? '' : `${chance}% chance: `}${OUTCOME_WORDS[does](amount)}`;
}

function describeOutcomeIn({ content, relics }: CampaignState, outcome: Outcome): string {
  const lost = outcome.does === 'forfeit' && relics.at(-1);
  return lost ? `Lose your ${goodsOf(content, lost).name}.` : describeOutcome(outcome);
}

/** A lesson's name says whose it is. */
export function nameOfGoods(goods: Goods): string {
  return 'pupil' in goods ? `${goods.pupil.hero}: ${goods.name}` : goods.name;
}

export function describeGoods(state: CampaignState, id: string): string {
  const goods = goodsOf(state.content, id);
  if ('outcomes' in goods)
    return goods.outcomes.map((outcome) => describeOutcomeIn(state, outcome)).join(' ');
  return 'pupil' in goods ? describeLesson(state, goods, goods.skill) : describeRelic(state.content, goods);
}

/** What a lesson changes, and how its pupil grows. */
export function remarkOnLesson(state: CampaignState, lesson: Lesson, isForScript: boolean = false): string {
  const { health, power } = growthOf(state);
  const kind = lesson.replaces ? describeChange(state, lesson, lesson.replaces, isForScript) : 'A new skill.';
  return `${kind} ${lesson.pupil.hero} also gains ${power} power and ${health} health.`;
}

/** The effects of a relic or a lesson, with their real numbers where those are known. */
export function effectsOfGoods(state: CampaignState, goods: Goods): readonly Effect[] {
  if ('pupil' in goods) return afterLesson(state, goods, goods.skill).effects;
  return 'effects' in goods ? scaled(goods.effects, 1) : [];
}

/** Each relic that is held, once, with the number of its copies. */
export function heldRelics(state: CampaignState): { id: string; name: string; about: string }[] {
  return [...countEach(state.relics)].map(([id, copies]) => ({
    id,
    name: goodsOf(state.content, id).name + (copies > 1 ? ` x${copies}` : ''),
    about: describeGoods(state, id),
  }));
}

function describeLesson(state: CampaignState, lesson: Lesson, written: Skill): string {
  const skill = afterLesson(state, lesson, written);
  return `${describeLimit(skill)} ${capitalised(describeBriefly(state.content, skill))}.`.trim();
}

/** What a mastery changes, without what stays. */
function describeChange(state: CampaignState, lesson: Lesson, old: Skill, isForScript: boolean): string {
  const partsOf = (written: Skill): string[] => {
    const { cost, aim, effects } = afterLesson(state, lesson, written);
    return [
      `costs ${cost ?? 0} focus`,
      AIM_WORDS[aim],
      ...effects.map((effect) => describeEffect(state.content, effect, aim)),
    ];
  };
  const [before, after] = [partsOf(old), partsOf(lesson.skill)];
  const only = (parts: readonly string[], others: readonly string[]): string =>
    parts.filter((part) => !others.includes(part)).join(', ');
  const lost = only(before, after);
  const link = isForScript ? '; unmastered:' : ', instead of';
  return `New: ${only(after, before)}${lost ? `${link} ${lost}` : ''}.`;
}

function afterLesson(state: CampaignState, { pupil }: Lesson, skill: Skill): Skill {
  return skillAtPower(state, skill, (memberOfClass(state, pupil.id) ?? pupil).power + growthOf(state).power);
}

/** The relics' names in one sentence, or none without relics. */
export function listRelics(state: CampaignState): string[] {
  const names = heldRelics(state).map(({ name }) => name);
  return names.length > 0 ? [`Relics: ${names.join(', ')}.`] : [];
}

/** Focus and torches, where the campaign has them. `isBrief` leaves out the way to the boss. */
export function suppliesOf(state: CampaignState, isBrief: boolean = false): string[] {
  const { content, focus, torches, fight } = state;
  return [
    hasFocus(content) && `Focus ${focus} of ${mostFocus(state)}.`,
    hasOpenFloors(content) &&
      !fight &&
      isSealed(state) &&
      (hasRoutes(content) && !isBrief ? describeTorches(state) : `${counted(torches, 'torch')} left.`),
  ].filter((supply) => typeof supply === 'string');
}
