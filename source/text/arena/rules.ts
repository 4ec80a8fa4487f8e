export const TOURNAMENT_RULES =
  'The heads of the two lineups duel. The winner recovers a little and goes to the back; the loser is out. A win is 2 points, a loss -1 and a tie 1 each. The team with fighters left wins.';

export const TOURNAMENT_IDEA = 'A winner goes to the back with its wounds, so the order decides a lot.';

export const DUEL_RULES =
  'Both fighters strike at once. A blow deals the attack roll, less the defense roll and the armor. At 0 strength a fighter falls.';
