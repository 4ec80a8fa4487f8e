// The few lines that tell of a game in any chat. A dungeon's card names no monster, room or relic.

import { isCampaign } from '../analysis/coach/choices';
import { namesOf, scoreOf, type Series, winnerOf } from '../arena/draft/series';
import { appearancesIn, type League, seasonLength, type Standing, standingsOf } from '../arena/league';
import { both, type TeamNames, TEAMS } from '../arena/species';
import { latestState, type Tournament } from '../arena/tournament';
import { at, times } from '../core/lists';
import { printable } from '../core/printable';
import type { DungeonState } from '../dungeon/state';
import { isDungeon } from '../games/dungeon/game';
import type { Engine } from '../games/game';
import { lastFrame, type Recording } from '../storage/recording';
import { describeVerdict, teamName } from '../text/arena/rounds';
import { counted, withCommas, shortened } from '../text/words';
import { codeOfRun, type CodeOrReason } from './challenge';

export interface Card extends CodeOrReason {
  readonly lines: readonly string[];
}

/** What differs between the kinds of game. The parts of a line that don't apply are false. */
interface CardParts {
  readonly about: readonly (string | false | undefined)[];
  readonly squares: readonly string[];
  readonly result: readonly (string | false | undefined)[];
}

const MOST = { squares: 20, name: 30, seed: 20 };
const FLOOR = { passed: '🟩', costly: '🟨', fatal: '🟥', open: '⬜', unseen: '⬛' };
const WINNER = { a: '🟦', b: '🟧', draw: '⬜' };
const MATCH = { won: '🟩', drawn: '🟨', lost: '🟥' };

export const SQUARES =
  'A square is a floor: green if all came through, yellow if somebody fell, red where the party ended, white if that is open, black if not reached. In the arena it is a duel or a match, in the colour of its winner; in a league, a match of the team that is named, green for a win, yellow for a draw and red for a loss.';

const PARTS: Readonly<Record<Engine, (state: never, recording: Recording) => CardParts>> = {
  classic: dungeonParts,
  campaign: dungeonParts,
  tournament: tournamentParts,
  draft: draftParts,
  league: leagueParts,
};

/** `accuracy` is that of a finished dungeon's review, which takes seconds to work out. */
export function cardOf(recording: Recording, accuracy?: number | null): Card {
  const { game, header, isAssisted } = recording;
  const { state } = lastFrame(recording);
  const { about, squares, result } = PARTS[game.engine](state as never, recording);
  const marks = [
    typeof accuracy === 'number' && `accuracy ${Math.round(accuracy)}%`,
    isAssisted && 'assisted',
    header.bot !== undefined && `played by the ${shortened(header.bot, MOST.name)} bot`,
  ];
  const row = squares.length > MOST.squares ? ['…', ...squares.slice(-MOST.squares)] : squares;
  const { code, whyNoCode } = isDungeon(game) ? codeOfRun(recording) : ({} as CodeOrReason);
  const lines = [
    inRow(['crawlbrawl', ...about]),
    `${row.join('')}  ${inRow([...result, ...marks])}`.trim(),
    // The code ends the card, so that no line of a paste is left over for the game that it starts.
    code && `${recording.end ? 'Beat' : 'Try'} it: crawlbrawl play ${code}`,
  ];
  return { lines: lines.flatMap((line) => (line ? printable(line) : [])), code, whyNoCode };
}

function inRow(parts: CardParts['about']): string {
  return parts.filter(Boolean).join(' · ');
}

function describeSeed(seed: string): string {
  return /^\d{4}-\d\d-\d\d$/.test(seed) ? `daily ${seed}` : `seed ${shortened(seed, MOST.seed)}`;
}

function dungeonParts(state: DungeonState, recording: Recording): CardParts {
  const { game, header, end } = recording;
  const content = isCampaign(state) ? state.content : undefined;
  const floors = content?.floors ?? state.levels;
  const place = `${content ? 'floor' : 'level'} ${state.depth + 1} of ${floors.length}`;
  const title = [
    shortened(game.name, MOST.name),
    header.size && `${header.size.width}x${header.size.height}`,
    game.editions && content?.edition !== game.editions[0] && `edition ${content?.edition}`,
    isCampaign(state) && content?.ladder && `difficulty ${state.difficulty}`,
  ];
  return {
    about: [title.filter(Boolean).join(', '), describeSeed(state.seed)],
    squares: floorSquares(recording, floors.length),
    result: [
      !end ? `unfinished, on ${place}` : end.result === 'won' ? 'won' : `fell on ${place}`,
      end && `score ${withCommas(end.score)}`,
    ],
  };
}

function floorSquares(recording: Recording, floors: number): string[] {
  let state = recording.momentAt(0).frame.state as DungeonState;
  // A run that was played on from another knows nothing of the floors above.
  const squares = times(floors, (depth) => (depth < state.depth ? FLOOR.open : FLOOR.unseen));
  for (let index = 0; index < recording.length; index++) {
    const before = state;
    state = recording.momentAt(index).frame.state as DungeonState;
    if (state.fallen.length > before.fallen.length) squares[before.depth] = FLOOR.costly;
    if (squares[state.depth] === FLOOR.unseen) squares[state.depth] = FLOOR.passed;
  }
  return state.phase === 'won'
    ? squares
    : squares.with(state.depth, state.phase === 'lost' ? FLOOR.fatal : FLOOR.open);
}

function describeSides(names: TeamNames): string {
  return TEAMS.map((team) => `${WINNER[team]} ${names[team]}`).join(' vs. ');
}

function tournamentParts(tournament: Tournament): CardParts {
  const names = both((team) => shortened(teamName(team, tournament.names), MOST.name));
  return {
    about: ['Tournament', describeSides(names)],
    squares: tournament.rounds.map(({ change }) => WINNER[change.survivor?.team ?? 'draw']),
    result: [
      describeVerdict(latestState(tournament), names)
        .replace(/\.$/, '')
        .replace(/^Unfinished/, 'unfinished'),
    ],
  };
}

/** The seed of a series that goes on would give away its markets. */
function draftParts(series: Series): CardParts {
  const [names, winner, { a, b }] = [
    both((team) => shortened(namesOf(series)[team], MOST.name)),
    winnerOf(series),
    scoreOf(series),
  ];
  const score = winner === 'b' ? `${b} to ${a}` : `${a} to ${b}`;
  return {
    about: ['Draft', describeSides(names), winner && describeSeed(series.seed)],
    squares: series.results.map((result) => WINNER[result]),
    result: [
      `${!winner ? 'unfinished, at' : winner === 'draw' ? 'a draw,' : `${names[winner]} won`} ${score}`,
    ],
  };
}

function leagueParts(league: League, { end }: Recording): CardParts {
  const standings = standingsOf(league);
  const nameOf = ({ team }: Standing): string => at(league.squads, team).name;
  const first = standings.find((each) => nameOf(each) === end?.winner) ?? at(standings, 0);
  // A champion's record includes the playoffs, and till they are over the table's first may already be out.
  const played = end ? at(appearancesIn(league), first.team) : first.played;
  const outcomes = played.flatMap(({ outcome }) => outcome ?? []);
  const count = (wanted: keyof typeof MATCH): string =>
    `${outcomes.filter((outcome) => outcome === wanted).length} ${wanted}`;
  const standing = league.results.length < seasonLength(league) ? 'leads' : 'topped the table';
  return {
    about: [
      `League of ${counted(standings.length, 'team')}`,
      !end && `unfinished after ${counted(league.results.length, 'match')}`,
    ],
    squares: outcomes.map((outcome) => MATCH[outcome]),
    result: [
      `${shortened(nameOf(first), MOST.name)} ${end ? 'is the champion' : standing}`,
      `${count('won')}, ${count('drawn')}, ${count('lost')}`,
    ],
  };
}
