import { BY_RELICS, NO_STATS } from '../../campaign/fight/chronicle';
import { lairAt } from '../../campaign/map/places';
import type { Hero } from '../../campaign/model/bodies';
import type { Skill } from '../../campaign/model/content';
import { keepsChronicle } from '../../campaign/model/features';
import { isFormOf, knownSkills } from '../../campaign/model/skills';
import type { CampaignState, HeroStats } from '../../campaign/model/state';
import { remember, sum } from '../../core/lists';
import { counted, listed, withCommas } from '../words';
import { namesIn } from './choices';
import { listRelics } from './goods';

/** What ended the run, and what each member became and did. */
export function describeChronicle(state: CampaignState): string[] {
  const { content, party, fallen, deeds, phase, position } = state;
  if (!keepsChronicle(content)) return [];
  const lair = phase === 'lost' && lairAt(state, position);
  const victims = new Map<string, string[]>();
  for (const { name, kind } of fallen) {
    const fall = deeds[kind]?.fall;
    if (fall) remember(victims, `${fall.to} on floor ${fall.floor}`, () => []).push(name);
  }
  const falls = [...victims].map(([killer, names]) => `${listed(names)} by ${killer}`);
  const unaided = deeds[BY_RELICS];
  return [
    ...(lair ? [`The last fight: ${listed(namesIn(content, lair))}.`] : []),
    ...[...party.members, ...fallen].map((member) => describeHero(state, member)),
    ...(falls.length > 0 ? [`Felled: ${falls.join('; ')}.`] : []),
    ...(unaided ? [`Relics, poison and the like: ${describeStats(unaided)}.`] : []),
    ...listRelics(state),
  ];
}

function describeHero(state: CampaignState, { name, kind }: Hero): string {
  const deeds = state.deeds[kind] ?? NO_STATS;
  const uses = (skill: Skill): number =>
    sum(Object.entries(deeds.moves), ([used, count]) => (isFormOf(skill, used) ? count : 0));
  const build = knownSkills(state, kind).map((skill) => `${skill.name} x${uses(skill)}`);
  return `${name} (${build.join(', ')}): ${describeStats(deeds)}.`;
}

function describeStats({ dealt, taken, healed, kills }: HeroStats): string {
  const counts = Object.entries({ dealt, took: taken, healed }).filter(([, amount]) => amount > 0);
  return [counted(kills, 'kill'), ...counts.map(([verb, amount]) => `${verb} ${withCommas(amount)}`)].join(
    ', ',
  );
}
