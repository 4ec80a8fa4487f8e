// A hint, a review and the verdict on a second try, as plain data for the screen and for `--json`, and as lines.

import type { PlanAdvice, RoundAdvice } from '../../analysis/coach/advice';
import { isCampaign } from '../../analysis/coach/choices';
import { type RoundOutcome, whoAll } from '../../analysis/coach/outcome';
import type { GameFindings, Mistake, Retry } from '../../analysis/coach/review';
import { at, lastOf, sum, times } from '../../core/lists';
import { formatAction } from '../../dungeon/actions';
import { fleeChance } from '../../dungeon/combat';
import { fullHealthOf, healthOf, type Side } from '../../dungeon/combatant';
import { type DungeonState, fightOf, monstersOf } from '../../dungeon/state';
import type { DungeonWords } from '../dungeon/words';
import { counted, listed } from '../words';
import { describeDoubt, explainPlan, nameOfAction } from './plans';
import { compareRounds, describeTurns, explainRound, onlyIn, teaserFor } from './rounds';

export interface Hint {
  /** The rest of the round, or the one choice outside a fight. The first is legal now. */
  readonly commands: readonly string[];
  /** The idea, which does not give the moves away. */
  readonly why: string;
  /** The commands in a player's words. */
  readonly moves: readonly string[];
}

/** What a round comes to, if no blow misses. */
interface RoundResult {
  readonly healthLost: number;
  readonly killed: readonly string[];
  readonly fallen: readonly string[];
  /** Whether no die can change it. */
  readonly isCertain: boolean;
}

interface ReviewedRound {
  /** The number of commands before it: where `--from` starts. */
  readonly move: number;
  /** From 1. */
  readonly level: number;
  readonly round: number;
  readonly monsters: readonly string[];
  /** "Floor 3, round 2: Ghoul and Banshee". */
  readonly title: string;
  readonly played: readonly string[];
  readonly playedMoves: readonly string[];
  readonly why: string;
}

export interface CostlyRound extends ReviewedRound {
  readonly better: readonly string[];
  readonly betterMoves: readonly string[];
  /** In points of the party's health. */
  readonly cost: number;
  /** The members who fell in this round, and need not have. */
  readonly lives: readonly string[];
  /** What went wrong, with the answer hidden. */
  readonly teaser: string;
  readonly playedResult: RoundResult;
  readonly betterResult: RoundResult;
}

export interface Review {
  /** From 0 to 100. */
  readonly accuracy: number;
  readonly summary: string;
  /** At most three, the costliest first. */
  readonly moments: readonly CostlyRound[];
  readonly best: ReviewedRound | null;
  /** A pick or a route, where the evidence is clear. `better` is empty for a fight that could not be won or avoided. */
  readonly choice: Pick<CostlyRound, 'move' | 'level' | 'played' | 'better' | 'why'> | null;
  /** `health` is what the dice gave, against their average. */
  readonly luck: { readonly health: number; readonly why: string };
  /** The party's health after each number of commands, in percent of full health with the fallen counted in. */
  readonly health: readonly number[];
}

export interface RetryVerdict {
  /** `best` is as good as the review's line, or nearly. The others compare with the first try. */
  readonly verdict: Retry['verdict'];
  readonly why: string;
}

/** Luck within this share of the party's full health is called even. */
const EVEN_LUCK = 0.05;
const HEALTH_POINTS = 8;

export function describeHint(words: DungeonWords, advice: RoundAdvice | PlanAdvice): Hint {
  const commands = advice.actions.map(formatAction);
  if ('outcome' in advice)
    return { commands, why: explainRound(advice), moves: describeTurns(words, advice.outcome.turns) };
  const { guess, plan } = advice;
  return { commands, why: explainPlan(guess, plan), moves: [nameOfAction(guess, plan.action)] };
}

/** The first `hint` says the idea, and a second shows the moves. */
export function hintLines({ why, moves, commands }: Hint, isRepeated: boolean): string[] {
  if (!isRepeated) return [why, 'Type hint again for the moves.'];
  return moves.map((move, turn) => `${move} (${commands[turn]})`);
}

export function describeFindings(
  words: DungeonWords,
  findings: GameFindings,
  states: readonly DungeonState[],
): Review {
  const { accuracy, finest, doubt } = findings;
  const moments = findings.mistakes.map((mistake) => describeMistake(words, mistake));
  return {
    accuracy,
    summary: describeAccuracy(findings),
    moments,
    best: finest
      ? {
          ...describeRound(words, finest.move, finest.played.turns),
          why: `You found the way to ${compareRounds(finest.played, finest.byDefault, 'the default attacks')}.`,
        }
      : null,
    choice: doubt ? describeDoubt(doubt) : null,
    luck: { health: findings.luck, why: describeLuck(findings, lastOf(states)) },
    health: states.map((state) => Math.round((100 * healthOf(state.party)) / (fullStrengthOf(state) || 1))),
  };
}

export function describeCost({ cost, lives }: CostlyRound): string {
  return `cost ${listed([`${cost} health`, ...lives])}`;
}

export function listMoves(moves: readonly string[]): string {
  return `${moves.join('; ')}.`;
}

export function answerLines({ why, playedMoves, betterMoves }: CostlyRound): string[] {
  return [why, `You played: ${listMoves(playedMoves)}`, `Better: ${listMoves(betterMoves)}`];
}

/** The party's health at a few points of the run, in the place of the plot. */
function describeHealth(health: readonly number[]): string {
  const points = times(HEALTH_POINTS, (point) =>
    at(health, Math.round((point * (health.length - 1)) / (HEALTH_POINTS - 1))),
  );
  return `The party's health from start to end, in percent: ${points.join(', ')}.`;
}

export function reviewLines(
  { accuracy, summary, moments, best, choice, luck, health }: Review,
  hidesAnswers: boolean = false,
): string[] {
  return [
    `Accuracy ${Math.round(accuracy)}%. ${summary}`,
    luck.why,
    describeHealth(health),
    ...moments.flatMap((moment, index) => [
      '',
      `${index + 1}. ${moment.title}. It ${describeCost(moment)}. Move ${moment.move}.`,
      ...(hidesAnswers ? [moment.teaser] : answerLines(moment)).map((line) => `   ${line}`),
    ]),
    ...(choice ? ['', `${choice.why} Move ${choice.move}.`] : []),
    ...(best ? ['', `Best played: ${best.title}. Move ${best.move}.`, `   ${best.why}`] : []),
  ];
}

export function describeRetry({ verdict, first, again, best, missed }: Retry): RetryVerdict {
  const gain = (): string => `this way you ${compareRounds(again, first, 'your first try')}`;
  const sentences = {
    best: () => `You did better, and as well as the coach: ${gain()}.`,
    better: () => `You did better: ${gain()}. There is a better line still.`,
    same: () => `That is about as good as your first try. ${teaserFor(again, best)}`,
    worse: () => `Your first try was better: it would ${compareRounds(first, again, 'this one')}.`,
  };
  return {
    verdict,
    why: sentences[verdict]() + (missed ? ' The miss was luck, and is not held against you.' : ''),
  };
}

function describeMistake(words: DungeonWords, { move, steps, played, better, cost }: Mistake): CostlyRound {
  const flight = steps.find(({ action }) => action.verb === 'flee');
  const lead = flight ? `Fleeing had only a ${fleeChance(flight.before)}% chance. ` : '';
  const atOnce = played.healthLost - better.healthLost;
  const when = cost > atOnce ? 'By the end of the fight' : 'Allowing for what comes after,';
  const later = cost === atOnce ? '' : ` ${when} it saves about ${cost} health.`;
  const turns = steps.map(({ before, action }) => ({ state: before, action }));
  return {
    ...describeRound(words, move, turns),
    better: better.turns.map(({ action }) => formatAction(action)),
    betterMoves: describeTurns(words, better.turns),
    cost,
    lives: onlyIn(played, better, 'party', 'fell').map(({ name }) => name),
    why: `${lead}You could ${compareRounds(better, played, 'your line')}.${later}`,
    teaser: lead + teaserFor(played, better),
    playedResult: resultOf(played),
    betterResult: resultOf(better),
  };
}

function describeRound(
  words: DungeonWords,
  move: number,
  turns: RoundOutcome['turns'],
): Omit<ReviewedRound, 'why'> {
  const { state } = at(turns, 0);
  const [level, { round }] = [state.depth + 1, fightOf(state)];
  const monsters = monstersOf(state).map(({ name }) => name);
  return {
    move,
    level,
    round,
    monsters,
    title: `${isCampaign(state) ? 'Floor' : 'Level'} ${level}, round ${round}: ${listed(monsters)}`,
    played: turns.map(({ action }) => formatAction(action)),
    playedMoves: describeTurns(words, turns),
  };
}

function resultOf(outcome: RoundOutcome): RoundResult {
  const fell = (side: Side): string[] => whoAll(outcome, side, 'fell').map(({ name }) => name);
  const { healthLost, isForeseen, mayMiss } = outcome;
  return { healthLost, killed: fell('monsters'), fallen: fell('party'), isCertain: isForeseen && !mayMiss };
}

function describeAccuracy({ rounds, goodRounds }: GameFindings): string {
  if (rounds === 0) return 'No round was fought, so there is nothing to judge yet.';
  if (goodRounds === rounds) return 'You played every round as well as the coach would, or nearly.';
  return `Of ${counted(rounds, 'round')}, you played ${goodRounds || 'none'} as well as the coach would, or nearly.`;
}

function describeLuck({ luck, chances, mistakes }: GameFindings, end: DungeonState): string {
  // Rounds of one fight share what they cost, so they are not added up.
  const against = mistakes[0]
    ? ` Your costliest round cost ${mistakes[0].cost} health, with luck left out.`
    : '';
  if (chances === 0) return `No miss, trap or gamble had a part in this run.${against}`;
  if (Math.abs(luck) <= EVEN_LUCK * fullStrengthOf(end))
    return `Your luck with misses, traps and gambles was about even.${against}`;
  return `${luck < 0 ? 'Bad' : 'Good'} luck with misses, traps and gambles ${luck < 0 ? 'cost' : 'saved'} you about ${Math.abs(luck)} health.${against}`;
}

function fullStrengthOf({ party, fallen }: DungeonState): number {
  return fullHealthOf(party) + sum(fallen, ({ maxHealth }) => maxHealth);
}
