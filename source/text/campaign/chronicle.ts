import { BY_RELICS, creditOf, NO_STATS } from '../../campaign/fight/chronicle';
import { lairAt } from '../../campaign/map/places';
import type { Hero } from '../../campaign/model/bodies';
import type { Bonus, Relic, Skill } from '../../campaign/model/content';
import { keepsChronicle } from '../../campaign/model/features';
import { boostsOf } from '../../campaign/model/relics';
import { isFormOf, knownSkills } from '../../campaign/model/skills';
import {
  type CampaignState,
  type Credit,
  type HeroStats,
  type Measure,
  MEASURES,
} from '../../campaign/model/state';
import { best, remember, sum } from '../../core/lists';
import type { RankedCredit } from '../dungeon/words';
import { counted, listed, possessive, withCommas } from '../words';
import { namesAt } from './choices';
import { statusName } from './effects';
import { listRelics } from './goods';
import { describeRelic } from './relics';

/** What ended the run, and what each member, skill and relic did. A script is told the sums that it knows. */
export function describeChronicle(state: CampaignState, isForScript: boolean = false): string[] {
  const { content, party, fallen, deeds, phase, position } = state;
  if (!keepsChronicle(content)) return [];
  const lair = phase === 'lost' && lairAt(state, position);
  const victims = new Map<string, string[]>();
  for (const { name, kind } of fallen) {
    const fall = deeds[kind]?.fall;
    if (fall) remember(victims, `${fall.to} on floor ${fall.floor}`, () => []).push(name);
  }
  const falls = [...victims].map(([killer, names]) => `${listed(names)} by ${killer}`);
  const members = [...party.members, ...fallen];
  const felled = falls.length > 0 ? [`Felled: ${falls.join('; ')}.`] : [];
  const lastFight = lair ? [`The last fight: ${listed(namesAt(state, lair))}.`] : [];
  if (!isForScript && isFullyCredited(state))
    return [
      ...lastFight,
      ...felled,
      ...members.flatMap((member) => creditHero(state, member)),
      ...creditRelics(state),
    ];
  const unaided = deeds[BY_RELICS];
  return [
    ...lastFight,
    ...members.map((member) => describeHero(state, member)),
    ...felled,
    ...(unaided ? [`Relics, poison and the like: ${describeStats(unaided)}.`] : []),
    ...listRelics(state),
  ];
}

/** The skills and the relics that dealt, healed or blocked most. */
export function rankCredits(state: CampaignState): RankedCredit[] {
  if (!isFullyCredited(state)) return [];
  const skills = [...state.party.members, ...state.fallen].flatMap((member) =>
    creditedSkills(state, member).map(({ skill, credit }) => ({
      name: `${possessive(member.name)} ${skill.name}`,
      credit,
    })),
  );
  return [...skills, ...creditedRelics(state).map(({ relic, credit }) => ({ name: relic.name, credit }))]
    .map(({ name, credit: { did } }) => {
      const unit = best(RANKED, (measure) => did[measure] ?? 0);
      return { name, unit, amount: did[unit] ?? 0 };
    })
    .filter(({ amount }) => amount > 0)
    .sort((one, other) => other.amount - one.amount);
}

const RANKED = ['damage', 'healing', 'block', 'poison'] as const;

/** A run that was begun by a version without credits has blows that nothing is credited with. */
function isFullyCredited({ deeds }: CampaignState): boolean {
  return Object.entries(deeds).every(
    ([owner, { dealt, credits = {} }]) =>
      owner === BY_RELICS || sum(Object.values(credits), ({ did }) => did.damage ?? 0) >= dealt,
  );
}

function creditedSkills(state: CampaignState, { kind }: Hero): { skill: Skill; credit: Credit }[] {
  const { attack, brace } = state.content;
  return [attack, ...knownSkills(state, kind), brace].map((skill) => ({
    skill,
    credit: creditOf(state.deeds, [kind, skill.verb]),
  }));
}

/** Those that are held, and those that did something before they were given up. */
function creditedRelics({ content, relics, deeds }: CampaignState): { relic: Relic; credit: Credit }[] {
  return content.relics
    .map((relic) => ({ relic, credit: withAdditions(relic, creditOf(deeds, [BY_RELICS, relic.id])) }))
    .filter(({ relic, credit }) => relics.includes(relic.id) || describeCredit(credit));
}

/** What each bonus adds to. */
const ADDS_TO: Partial<Record<Bonus, Measure>> = {
  attack: 'damage',
  skill: 'damage',
  heal: 'healing',
  block: 'block',
  poison: 'poison',
};

/** What a relic added to the members' moves is told as the damage, healing, block or poison that it was. */
function withAdditions(relic: Relic, { laid, did }: Credit): Credit {
  const [measure] = boostsOf(relic).flatMap(({ bonus, amount }) => (amount > 0 && ADDS_TO[bonus]) || []);
  const total = measure && { [measure]: (did[measure] ?? 0) + (did.added ?? 0) };
  return { laid, did: { ...did, ...total, added: 0 } };
}

function creditHero(state: CampaignState, member: Hero): string[] {
  const stats = state.deeds[member.kind] ?? NO_STATS;
  const skills = creditedSkills(state, member).flatMap(({ skill, credit }) => {
    const [uses, did] = [usesOf(stats, skill), describeCredit(credit)];
    if (uses === 0 && !did)
      return skill === state.content.attack || skill === state.content.brace
        ? []
        : `${skill.name}: never used`;
    return `${skill.name}${uses > 0 ? ` x${uses}` : ''}${did && `: ${did}`}`;
  });
  return [`${member.name} took ${withCommas(stats.taken)} damage.`, ...skills.map((skill) => `  ${skill}.`)];
}

/** A relic that changes a rule has no figure of its own, so the rule is told. */
function creditRelics(state: CampaignState): string[] {
  return creditedRelics(state).map(({ relic, credit }) => {
    const did = describeCredit(credit);
    if ('on' in relic) return `${relic.name}: ${did || 'it was never of use'}.`;
    return `${relic.name}: ${did ? `added about ${did}.` : describeRelic(state.content, relic)}`;
  });
}

/** Poison is told by the damage that it did. */
function describeCredit({ did }: Credit): string {
  return MEASURES.flatMap((measure) => {
    const amount = did[measure];
    if (!amount || (measure === 'poison' && did.damage)) return [];
    return `${withCommas(amount)} ${measure === 'charm' ? statusName(measure) : measure}`;
  }).join(', ');
}

function usesOf({ moves }: HeroStats, skill: Skill): number {
  return sum(Object.entries(moves), ([used, count]) => (isFormOf(skill, used) ? count : 0));
}

function describeHero(state: CampaignState, { name, kind }: Hero): string {
  const deeds = state.deeds[kind] ?? NO_STATS;
  const build = knownSkills(state, kind).map((skill) => `${skill.name} x${usesOf(deeds, skill)}`);
  return `${name} (${build.join(', ')}): ${describeStats(deeds)}.`;
}

function describeStats({ dealt, taken, healed, kills }: HeroStats): string {
  const counts = Object.entries({ dealt, took: taken, healed }).filter(([, amount]) => amount > 0);
  return [counted(kills, 'kill'), ...counts.map(([verb, amount]) => `${verb} ${withCommas(amount)}`)].join(
    ', ',
  );
}
