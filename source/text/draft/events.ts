import type { DraftEvent, MatchEvent } from '../../arena/draft/rules';
import { type DraftTable, namesOf, scoreOf } from '../../arena/draft/series';
import { rivalOf, type Team } from '../../arena/species';
import type { Verdict } from '../../arena/tournament';
import { counted, listed, type Message, say } from '../words';
import { creatureName } from './table';

export function describeDraftEvent(table: DraftTable, event: DraftEvent): Message {
  const names = namesOf(table);
  const deed = (team: Team, text: string): Message => say(`${names[team]} ${text}.`, team);
  switch (event.type) {
    case 'started':
      return deed(event.opener, 'wins the toss, and buys first');
    case 'bought':
      return deed(event.team, `buys ${creatureName(table, event.creature)} for ${event.price}`);
    case 'short':
      return deed(event.team, `can afford no more, and has ${counted(event.fighters, 'fighter')}`);
    case 'ordered':
      return deed(event.team, 'has set a lineup');
    case 'match':
      return say(describeMatch(table, event), 'strong');
    case 'consoled':
      return deed(event.team, `gets ${event.gold} gold to fight back with`);
    case 'retired':
      return deed(
        event.team,
        `must sell the dearest, ${creatureName(table, event.creature)}, for ${event.price}`,
      );
    case 'kept':
      return deed(event.team, `keeps ${listed(event.creatures.map((type) => creatureName(table, type)))}`);
    case 'over':
      return say(describeEnd(table, event.winner), 'gold');
  }
}

function describeMatch(table: DraftTable, { number, winner, score }: MatchEvent): string {
  const names = namesOf(table);
  const result = winner === 'draw' ? `Match ${number} is a draw` : `${names[winner]} wins match ${number}`;
  return `${result}. ${names.a} ${score.a}, ${names.b} ${score.b}.`;
}

function describeEnd(table: DraftTable, winner: Verdict): string {
  if (winner === 'draw') return `The series is drawn after ${table.results.length} matches.`;
  const score = scoreOf(table);
  return `${namesOf(table)[winner]} takes the series, ${score[winner]} to ${score[rivalOf(winner)]}!`;
}
