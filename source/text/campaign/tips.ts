// What a newcomer is told, each in a line and with the numbers that are on the screen.

import { canAfford } from '../../campaign/fight/focus';
import { dangerTo, type Forecast, forecastOf } from '../../campaign/fight/forecast';
import { lastStandHealth, targetOf } from '../../campaign/fight/turns';
import { nearestWay } from '../../campaign/map/exploring';
import { doorsToBoss, shutBy, waysOn } from '../../campaign/map/route';
import { type Body, Foe, type Hero } from '../../campaign/model/bodies';
import { entryOf, type Skill } from '../../campaign/model/content';
import { hasRoutes } from '../../campaign/model/features';
import type { Effect } from '../../campaign/model/moves';
import { scarOf } from '../../campaign/model/relics';
import { skillsOf } from '../../campaign/model/skills';
import { type CampaignState, isSealed } from '../../campaign/model/state';
import type { Status } from '../../campaign/model/statuses';
import { type Action, indexOf } from '../../dungeon/actions';
import { actingMember, monstersOf } from '../../dungeon/state';
import type { Tip } from '../narrator';
import { counted, possessive } from '../words';
import { answerTo, meaningOf, statusTag } from './effects';
import { countdownOf } from './intents';
import { previewSkill } from './preview';

/** All that is worth a word in this turn, the most pressing first. `marked` is the choice that is about to be made. */
export function fightTips(state: CampaignState, marked: Action): Tip[] {
  const actor = actingMember(state);
  const skills = skillsOf(state, actor);
  const skill = skills.find(({ verb }) => verb === marked.verb);
  const target = skill && targetOf(state, skill, marked);
  const forecast = forecastOf(state, skill && marked);
  const others = [...state.party.members, ...monstersOf(state)].filter((body) => body !== target);
  return [
    ...doorTips(state, forecast),
    ...bossTips(state),
    ...(skill && skill !== skills[0] ? effectTips(skill.name, skill.effects) : []),
    ...intentTips(forecast),
    ...(skill ? outcomeTips(state, marked) : []),
    ...countdownTips(state),
    ...(target ? wordTips(target) : []),
    ...skillTips(state, actor, skills.slice(1)),
    ...others.flatMap(wordTips).map((tip) => ({ ...tip, isOnMark: false })),
    ...(state.rewind ? [UNDO] : []),
  ];
}

/** Each fits one line of the smallest screen. */
export function routeTips(state: CampaignState, marked: Action): Tip[] {
  if (state.phase !== 'explore' || !hasRoutes(state.content) || !isSealed(state)) return [];
  const way = marked.verb === 'go' ? waysOn(state)[indexOf(marked)] : nearestWay(state);
  const doors = `Each door costs a torch. You have ${state.torches}, and the boss is ${counted(doorsToBoss(state), 'door')} away.`;
  const shuts = 'Torches are kept back for the boss, so a way shuts other rooms for good.';
  return [
    { id: 'doors', text: doors },
    ...(way && shutBy(state, way).length > 0 ? [{ id: 'shuts', text: shuts }] : []),
    { id: 'bars', text: 'A fight bars what lies behind it, and the boss ends the floor.' },
  ].map((tip) => ({ ...tip, readings: 1 }));
}

const UNDO: Tip = {
  id: 'undo',
  text: 'Until the round ends, undo takes back any choice that rolled no dice.',
  readings: 1,
};

function doorTips(state: CampaignState, forecast: Forecast): Tip[] {
  return state.party.members.flatMap(({ name, who, health }) => {
    if (health === 0) {
      const text = `${name} is at death's door: the next blow kills, unless healing comes first.`;
      return { id: 'at the door', text };
    }
    const { outcome } = dangerTo(forecast, who);
    if (outcome === 'hurt') return [];
    const danger = {
      deathsDoor: `is about to reach death's door, at 0 health. That lowers full health by ${scarOf(state)} for good, and one more blow kills.`,
      death:
        "is about to die: at 0 health a member is at death's door, and one more blow is coming after that.",
    }[outcome];
    return { id: 'near the door', text: `${name} ${danger} Stop the attacker, or give block.` };
  });
}

function intentTips({ threats }: Forecast): Tip[] {
  const [worst] = threats.toSorted((one, other) => other.damage - one.damage);
  if (!worst?.damage || typeof worst.attacker === 'string') return [];
  const { attacker, target, damage } = worst;
  const text = `Monsters do just what they announce: ${attacker.name} will hit ${target.name} for ${damage}, once all of the party have acted. Kill it first, and it won't.`;
  return [{ id: 'intents', text, readings: 2 }];
}

function bossTips(state: CampaignState): Tip[] {
  return monstersOf(state).flatMap(({ name, kind, statuses }) => {
    const boss = statuses.of('boss') > 0 && entryOf(state.content.monsters, kind);
    return boss ? { id: `boss ${kind}`, text: `${name}. ${answerTo(boss)}` } : [];
  });
}

/** The short words of an outcome, and what each means. */
const OUTCOME_WORDS = [
  {
    id: 'extra',
    pattern: /hit \d+( in all)? \+\d+/,
    meaning: 'the second number is what relics and blasts add.',
  },
  { id: 'sets off', pattern: /sets off \d+/, meaning: 'a relic then deals that much damage.' },
  { id: 'feeds', pattern: /feeds \w+ \d+/, meaning: 'a monster gains that from this choice.' },
];

function outcomeTips(state: CampaignState, marked: Action): Tip[] {
  const outcome = previewSkill(state, marked).text;
  return OUTCOME_WORDS.flatMap(({ id, pattern, meaning }) => {
    const words = pattern.exec(outcome)?.[0];
    return words ? { id, text: `In "${words}", ${meaning}`, readings: 1 } : [];
  });
}

/** `skills` are those besides the plain attack. */
function skillTips(state: CampaignState, actor: Hero, skills: readonly Skill[]): Tip[] {
  const skill = skills.find((each) => (each.cost || each.cooldown > 1) && canAfford(state, actor, each));
  if (!skill) return [];
  const { name, cost, cooldown } = skill;
  if (!cost)
    return [
      { id: 'cooldown', text: `${actor.name} has skills too. ${name} is ready every ${cooldown} rounds.` },
    ];
  const text = `Attacks earn focus and skills spend it. ${possessive(actor.name)} ${name} costs ${cost}, and the party has ${state.focus} to share.`;
  return [{ id: 'focus', text, readings: 2 }];
}

function countdownTips(state: CampaignState): Tip[] {
  const { rounds, health } = countdownOf(state);
  // A monster that makes its last stand strikes twice already.
  const isStanding = monstersOf(state).some((monster) => monster.health <= lastStandHealth(state));
  const restless = `Restless: in ${counted(rounds, 'round')} the monsters start to strike twice, ever harder.`;
  const lastStand = `Last stand: a lone monster that starts a round with ${health} health or less strikes twice.`;
  return [
    ...(rounds > 0 && !isStanding ? [{ id: 'restless', text: restless }] : []),
    ...(health > 0 ? [{ id: 'last stand', text: lastStand }] : []),
  ];
}

/** The statuses that a combatant has, and those that its announced move gives. */
function wordTips(body: Body): Tip[] {
  const intent = body instanceof Foe ? body.intent : undefined;
  return [
    ...body.statuses.list.map(({ status, level }) => wordTip(`${body.name} has`, status, level)),
    ...(intent ? effectTips(`${possessive(body.name)} ${intent.name}`, intent.effects) : []),
  ].filter(({ id }) => id !== 'boss');
}

function effectTips(move: string, effects: readonly Effect[]): Tip[] {
  return effects.flatMap((effect) =>
    effect.do === 'status' ? wordTip(`${move} gives`, effect.status, effect.amount) : [],
  );
}

function wordTip(subject: string, status: Status, level: number): Tip {
  const text = `${subject} ${statusTag(status, level)}: ${meaningOf(status, level)}`;
  return { id: status, text, isOnMark: true };
}
