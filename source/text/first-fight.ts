/** Each game's one idea, by its id. Each line fits the smallest screen. */
const IDEAS: Readonly<Record<string, string>> = {
  classic: 'Gang up on one monster at a time: each that falls is one blow fewer.',
  descent: 'Monsters announce their next move: kill, stun or block the worst first.',
  expedition: 'Attacks earn focus and skills spend it: save it for the blow that counts.',
  tournament: 'A winner goes to the back with its wounds, so the order decides a lot.',
  draft: "Every creature fears another: buy what beats your rival's team.",
  league: 'Each match is a tournament, and the table shows who beats their odds.',
};

/** What the first fight of a game teaches. */
export function ideaOf(gameId: string): string | undefined {
  return IDEAS[gameId];
}
