import { countEach } from '../../core/lists';
import type { Character } from '../../dungeon/characters';
import type { Monster } from '../../dungeon/monster';
import type { Effect, Status } from '../../dungeon/moves';
import { actorOf, type DungeonState, monstersOf } from '../../dungeon/state';
import { KIND_BY_ID } from '../../rulesets/descent/catalogue';
import { cooldownOf, moveOf, roundsUntilReady, skillsOf } from '../../rulesets/descent/skills';
import { capitalised, type Message, section } from '../words';
import {
  describeGoods,
  describeMove,
  goodsName,
  STATUS_MEANINGS,
  statusesOf,
  statusTag,
  statusTags,
} from './effects';
import { CAMPAIGN_TILES, explainClassic, FIGHT_RULES } from './rules';

/** All that is on screen now, with its real numbers. */
export function explain(state: DungeonState): Message[] {
  if (!state.campaign) return explainClassic(state);
  const actor = actorOf(state);
  return [
    ...monstersOf(state).flatMap(explainMonster),
    ...(actor ? explainMember(state, actor) : []),
    ...explainStatuses(state),
    ...section(
      'On offer',
      state.campaign.offers.map(({ id }) => `${goodsName(id)}: ${describeGoods(id)}`),
    ),
    ...section('Relics', describeRelics(state)),
    ...(state.phase === 'explore' ? section('The map', CAMPAIGN_TILES) : []),
    ...section('Fights', FIGHT_RULES),
    ...section(
      'Words',
      (['block', 'guard', 'stun', 'poison', 'weak', 'exposed', 'might'] as const).map((status) =>
        statusLine(status, status === 'poison' || status === 'block' ? 3 : 1),
      ),
    ),
  ];
}

export function describeParty(state: DungeonState): Message[] {
  const { party, fallen } = state;
  return [
    ...party.members.flatMap((member) =>
      state.campaign ? explainMember(state, member) : [{ text: `${member.toString()}.` }],
    ),
    ...fallen.map((member): Message => ({
      text: `${member.name} the ${member.title} has fallen.`,
      tone: 'bad',
    })),
    { text: `Treasure: ${party.treasure}.`, tone: 'gold' },
    ...section('Relics', describeRelics(state)),
  ];
}

export function relicNames({ campaign }: DungeonState): string[] {
  return [...countEach(campaign?.relics ?? [])].map(
    ([id, copies]) => goodsName(id) + (copies > 1 ? ` x${copies}` : ''),
  );
}

function describeRelics(state: DungeonState): string[] {
  const names = relicNames(state);
  return [...new Set(state.campaign?.relics)].map((id, index) => `${names[index]}: ${describeGoods(id)}`);
}

function explainMonster(monster: Monster): Message[] {
  const { intent } = monster;
  const next = intent
    ? [`Next: ${intent.name}, on ${describeMove(intent)}${monster.level('mob') ? ', from each man' : ''}.`]
    : [];
  return section(
    [`${monster.name}: health ${monster.health} of ${monster.maxHealth}`, statusTags(monster)]
      .filter(Boolean)
      .join(', '),
    [...next, KIND_BY_ID.get(monster.kind)?.answer ?? ''],
  );
}

function explainMember(state: DungeonState, member: Character): Message[] {
  const skills = skillsOf(member).map((skill) => {
    const [cooldown, wait] = [cooldownOf(state, skill), roundsUntilReady(member, skill)];
    const timing = cooldown > 1 ? ` Every ${cooldown} rounds${wait > 0 ? `; ready in ${wait}` : ''}.` : '';
    return `${skill.name}, ${describeMove(moveOf(state, member, skill))}.${timing}`;
  });
  return section([member.toString(), statusTags(member)].filter(Boolean).join(', '), skills);
}

/** What the statuses among some effects mean. */
export function defineStatuses(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) =>
    effect.do === 'status' ? statusLine(effect.status, effect.amount) : [],
  );
}

function statusLine(status: Status, level: number): string {
  return `${capitalised(statusTag(status, level))}: ${STATUS_MEANINGS[status](level)}`;
}

function explainStatuses(state: DungeonState): Message[] {
  const present = [...monstersOf(state), ...state.party.members].flatMap(statusesOf);
  return section('Statuses', [...new Set(present.map(([status, level]) => statusLine(status, level)))]);
}
