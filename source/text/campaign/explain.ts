import type { Foe, Hero } from '../../campaign/bodies';
import { entryOf } from '../../campaign/catalogue';
import type { Content } from '../../campaign/content';
import { goodsOf } from '../../campaign/offers';
import { roundsUntilReady, skillsOf } from '../../campaign/skills';
import type { CampaignState } from '../../campaign/state';
import type { Levels, Status } from '../../campaign/statuses';
import { actorOf, monstersOf } from '../../dungeon/state';
import { describeLossesAndTreasure } from '../dungeon/situation';
import { type Message, section } from '../words';
import { describeMove } from './effects';
import { describeGoods, heldRelics } from './goods';
import { defineStatus, statusTags } from './statuses';
import { explainTiles } from './tiles';

/** The statuses that skills give, each at a usual level. */
const GLOSSARY: Levels = { block: 3, guard: 1, stun: 1, poison: 3, weak: 1, exposed: 1, might: 1 };

export function explain(state: CampaignState): Message[] {
  const { content } = state;
  const actor = actorOf(state);
  const present = [...monstersOf(state), ...state.party.members].flatMap(({ statuses }) => statuses.list);
  return [
    ...monstersOf(state).flatMap((monster) => explainMonster(content, monster)),
    ...(actor ? explainMember(state, actor) : []),
    ...section('Statuses', [...new Set(present.map(({ status, level }) => defineStatus(status, level)))]),
    ...section(
      'On offer',
      state.offers.map(({ id }) => `${goodsOf(content, id).name}: ${describeGoods(content, id)}`),
    ),
    ...explainRelics(state),
    ...(state.phase === 'explore' ? section('The map', explainTiles(content)) : []),
    ...section('Fights', fightRules(content)),
    ...section(
      'Words',
      Object.entries(GLOSSARY).map(([status, level]) => defineStatus(status as Status, level)),
    ),
  ];
}

export function describeParty(state: CampaignState): Message[] {
  return [
    ...state.party.members.flatMap((member) => explainMember(state, member)),
    ...describeLossesAndTreasure(state),
    ...explainRelics(state),
  ];
}

function fightRules({ scar, restlessRound }: Content): string[] {
  return [
    'The party acts in order, then the monsters do just what they announced.',
    `Beside each member stands what is coming: the damage, "door" or "DIES".`,
    `A member at 0 is at death's door: loses ${scar} full health for good, fights on, and falls only to a further blow.`,
    `From round ${restlessRound.usual}, or ${restlessRound.boss} against a boss, monsters strike twice and gain 1 might a round.`,
  ];
}

function explainRelics(state: CampaignState): Message[] {
  return section(
    'Relics',
    heldRelics(state).map(({ name, about }) => `${name}: ${about}`),
  );
}

function explainMonster(content: Content, monster: Foe): Message[] {
  const { intent } = monster;
  const each = monster.statuses.of('mob') ? ', from each man' : '';
  return section(
    [`${monster.name}: health ${monster.health} of ${monster.maxHealth}`, ...statusTags(monster)].join(', '),
    [
      ...(intent ? [`Next: ${intent.name}, on ${describeMove(content, intent)}${each}.`] : []),
      entryOf(content.monsters, monster.kind)?.answer ?? 'Nothing is known of it.',
    ],
  );
}

function explainMember(state: CampaignState, member: Hero): Message[] {
  const skills = skillsOf(state, member).map((skill) => {
    const wait = roundsUntilReady(member, skill);
    const timing =
      skill.cooldown > 1 ? ` Every ${skill.cooldown} rounds${wait > 0 ? `; ready in ${wait}` : ''}.` : '';
    return `${skill.name}, ${describeMove(state.content, skill)}.${timing}`;
  });
  return section([member.toString(), ...statusTags(member)].join(', '), skills);
}
