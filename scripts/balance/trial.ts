import { campaignBot } from '../../source/analysis/bots/campaign-bot';
import { chooseByHabit } from '../../source/analysis/bots/habits';
import { type Bot, type BotGame, playOut, type Policy } from '../../source/analysis/bots/play';
import { ROUTE_HABITS } from '../../source/analysis/bots/walks';
import { canAfford } from '../../source/campaign/fight/focus';
import { withRewind } from '../../source/campaign/fight/undo';
import { groupAt } from '../../source/campaign/map/places';
import { isStop, roomMapOf, shutBy, type Way, waysOn } from '../../source/campaign/map/route';
import { type Content, type HeroClass, lookUp } from '../../source/campaign/model/content';
import { hasRoutes } from '../../source/campaign/model/features';
import { masteryOf, skillsOf, suitsParty } from '../../source/campaign/model/skills';
import { type CampaignChange, type CampaignState, isBossFight } from '../../source/campaign/model/state';
import { enlist } from '../../source/campaign/muster';
import { forFree, takeOffer } from '../../source/campaign/rewards/goods';
import { campaignRules, startCampaign } from '../../source/campaign/rules';
import { type Dice, SeededDice } from '../../source/core/dice';
import { at } from '../../source/core/lists';
import { type Action, indexOf } from '../../source/dungeon/actions';
import { Change } from '../../source/dungeon/change';
import { fullHealthOf, healthOf, Party, PARTY_LIMIT } from '../../source/dungeon/combatant';
import { actingMember } from '../../source/dungeon/state';

/** The chances, in percent, that a gifted party starts with a certain relic, and with a certain mastery. */
const RELIC_CHANCE = 10;
const MASTERY_CHANCE = 25;
/** How much stronger its monsters are. It would win nearly every game otherwise, and nothing could stand out. */
const HANDICAP = 1.55;

export interface Trial {
  readonly seed: string;
  readonly policy: Policy;
  readonly difficulty: number;
  /** The default party; five at random; or those with relics and lessons at random. */
  readonly start: 'usual' | 'mixed' | 'gifted';
  /** The relics that the party is given before it sets out. */
  readonly relics?: readonly string[];
  /** How the route is chosen, if not by the policy. */
  readonly habit?: keyof typeof ROUTE_HABITS;
  /** The game counts as won once the party is past this floor. */
  readonly lastFloor?: number;
}

export interface Played extends BotGame, Trial {
  /** The ids of the classes, relics and lessons that it began with. */
  readonly given: string[];
  /** Each fight's monsters, the verbs of its turns, and the share of the party's full health that it cost. */
  readonly fights: { monsters: string; verbs: string[]; cost: number }[];
  /** For each step on a route, except those to a boss: how many ways on there were, and whether it shut a room. */
  readonly steps: { ways: number; shuts: boolean }[];
  /** In a gifted game, by name: how often each relic was on offer or each skill could be used, and how often it was chosen. */
  readonly chances: Record<string, [open: number, chosen: number]>;
}

/** Plays the usual number of games, times `scale`. Each `series` has seeds of its own. */
export type Runner = (kind: Partial<Trial>, scale?: number, series?: string) => Promise<Played[]>;

/** The name under which a skill's chances in boss fights are counted once more. */
export function onBosses(name: string): string {
  return `${name} on bosses`;
}

export function play(content: Content, trial: Trial): Played {
  const start = prepare(trial.start === 'gifted' ? hardened(content) : content, trial);
  const seen: Pick<Played, 'fights' | 'steps' | 'chances'> = { fights: [], steps: [], chances: {} };
  const { fights, steps, chances } = seen;
  const note = (name: string, isChosen: boolean): void => {
    const counts = (chances[name] ??= [0, 0]);
    counts[0]++;
    if (isChosen) counts[1]++;
  };
  let beforeFight: CampaignState | undefined;
  const watch = (now: CampaignState, action: Action): void => {
    if (now.fight && !beforeFight)
      fights.push({ monsters: (groupAt(now, now.position) ?? []).toSorted().join(' '), verbs: [], cost: 0 });
    beforeFight = now.fight ? (beforeFight ?? now) : undefined;
    if (now.phase === 'explore' && hasRoutes(content)) steps.push(...stepOf(now, action));
    if (now.phase === 'reward')
      now.offers.forEach(({ id }, index) =>
        note(lookUp(content.relics, id).name, action.verb === 'take' && index === indexOf(action)),
      );
    if (!beforeFight) return;
    const fight = at(fights, fights.length - 1);
    fight.verbs.push(action.verb);
    fight.cost = (healthOf(beforeFight.party) - healthOf(now.party)) / fullHealthOf(beforeFight.party);
    if (trial.start !== 'gifted') return;
    const actor = actingMember(now);
    for (const skill of skillsOf(now, actor))
      if (canAfford(now, actor, skill)) {
        note(skill.name, skill.verb === action.verb);
        if (isBossFight(now)) note(onBosses(skill.name), skill.verb === action.verb);
      }
  };
  const given = [...start.party.members.map(({ kind }) => kind), ...start.relics, ...start.learned];
  return { ...trial, ...playOut(botFor(trial), start, trial.policy, watch), given, ...seen };
}

function stepOf(state: CampaignState, action: Action): Played['steps'] {
  const isOnward = ({ goal, rooms }: Way): boolean =>
    goal !== roomMapOf(state).exit && rooms.length > 0 && isStop(state, goal);
  const way = action.verb === 'go' && at(waysOn(state), indexOf(action));
  if (!way || !isOnward(way)) return [];
  return [{ ways: waysOn(state).filter(isOnward).length, shuts: shutBy(state, way).length > 0 }];
}

function botFor({ habit, lastFloor = Infinity }: Trial): Bot<CampaignState> {
  return {
    ...campaignBot,
    rules: {
      ...campaignRules,
      settle: (after, before, action) =>
        after.depth < lastFloor ? withRewind(after, before, action) : { ...after, phase: 'won' },
    },
    habit: (state) => (habit && state.phase === 'explore' ? ROUTE_HABITS[habit] : chooseByHabit)(state),
  };
}

function hardened(content: Content): Content {
  const floors = content.floors.map((floor) => ({
    ...floor,
    toughness: floor.toughness * HANDICAP,
    ferocity: floor.ferocity * HANDICAP,
  }));
  return { ...content, floors };
}

function prepare(content: Content, { seed, difficulty, start, relics = [] }: Trial): CampaignState {
  const dice = SeededDice.from(`trial/${seed}`);
  const change: CampaignChange = new Change(startCampaign(content, seed, difficulty), dice);
  for (const id of relics) takeOffer(change, forFree(id));
  if (start === 'usual') return change.current;
  const classes = dice.draw(content.classes, PARTY_LIMIT);
  change.party = new Party(classes.map(({ id }) => enlist(content, id)));
  if (start === 'mixed') return change.current;
  for (const relic of content.relics)
    if (dice.chance(RELIC_CHANCE) && suitsParty(change.current, relic))
      takeOffer(change, { id: relic.id, price: 0 });
  change.set({ learned: classes.flatMap((pupil) => someLessons(pupil, dice)) });
  return change.current;
}

/** One new skill or none, and perhaps the mastery of each that is then known. */
function someLessons({ skills, lessons = [] }: HeroClass, dice: Dice): string[] {
  const added = dice.pick([[], ...lessons.map((skill) => [skill])]);
  const mastered = [...skills, ...added].filter(() => dice.chance(MASTERY_CHANCE));
  return [...added.map(({ verb }) => verb), ...mastered.map(masteryOf)];
}
