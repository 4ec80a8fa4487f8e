import { COMPUTER_LEVELS, type Player } from '../arena/draft/series';
import type { Team } from '../arena/species';
import { DRAFT_TERMS } from '../content/bestiary/index';
import { draft } from '../games/draft/game';
import { parseName } from '../import/values';
import { COMPUTERS, draftRules, usualName } from '../text/draft/table';
import { newGame } from './play';
import { ask, type Menu, menu, type Next, type Play, type Question } from './step';

export function draftMenu(): Menu {
  const against = (rival: (you: Player) => Next): Question => askForName('a', 'What is your name?', rival);
  const begin = (a: Player, b: Player): Play => newGame(draft, { players: { a, b } });
  return menu({
    title: draft.name,
    about: draftRules(DRAFT_TERMS),
    picture: 'draft',
    lasts: 'question',
    text: `Buy, line up in secret, and win ${DRAFT_TERMS.winsNeeded} matches. Who is your rival?`,
    items: () => [
      ...COMPUTER_LEVELS.map((kind) => ({
        label: `${COMPUTERS[kind].name}, ${kind}`,
        note: COMPUTERS[kind].note,
        open: () => against((you) => begin(you, { kind, name: '' })),
      })),
      {
        label: 'A friend, another human',
        note: 'At this keyboard',
        open: () =>
          against((you) => askForName('b', "And your friend's name?", (friend) => begin(you, friend))),
      },
    ],
  });
}

function askForName(team: Team, text: string, then: (player: Player) => Next): Question {
  return ask({
    title: draft.name,
    picture: 'draft',
    text,
    field: 'name',
    offer: usualName('human', team),
    answer: (name) => then({ kind: 'human', name: parseName(name) }),
  });
}
