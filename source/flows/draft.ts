import type { OwnListings } from '../analysis/draft/listings';
import type { Listing } from '../arena/bestiary';
import { ownAmong } from '../arena/creature';
import { COMPUTER_LEVELS, type Player } from '../arena/draft/series';
import type { Team } from '../arena/species';
import { DRAFT_TERMS } from '../content/bestiary/index';
import { draft } from '../games/draft/game';
import { host } from '../host/index';
import type { Warn } from '../import/findings';
import { parseName } from '../import/values';
import { keptInvitation } from '../link/invitation';
import { COMPUTERS, draftRules, usualName } from '../text/draft/table';
import { listedBriefly, withCommas } from '../text/words';
import { creatureFileItems, ownSpecies } from './files';
import { newGame } from './play';
import { changeSettings, session } from './session';
import { ask, type Menu, menu, type MenuItems, type Next, type Question, type Steps, work } from './step';

type OwnName = keyof typeof QUESTIONS;

const QUESTIONS = { name: 'What is your name?', friend: "And your friend's name?" };

export function draftMenu(): Menu {
  const begin = (a: Player, b: Player): Steps =>
    withOwnCreatures((listings) => newGame(draft, { players: { a, b }, listings }));
  return menu({
    title: draft.name,
    about: `${draftRules(DRAFT_TERMS)} Your own creatures, once they are loaded, join the market.`,
    picture: 'draft',
    lasts: 'game',
    text: `Buy, line up in secret, and win ${DRAFT_TERMS.winsNeeded} matches. Who is your rival?`,
    items: () => [
      ...COMPUTER_LEVELS.map((kind) => ({
        label: `${COMPUTERS[kind].name}, ${kind}`,
        note: COMPUTERS[kind].note,
        open: () => askForName('name', 'a', (you) => begin(you, { kind, name: '' })),
      })),
      {
        label: 'A friend, another human',
        note: 'At this keyboard',
        open: () =>
          askForName('name', 'a', (you) => askForName('friend', 'b', (friend) => begin(you, friend))),
      },
      ...(host.network ? linkItems() : []),
      ...creatureFileItems(),
    ],
  });
}

function linkItems(): MenuItems {
  const isJoined = keptInvitation('joined') !== undefined;
  const steps = (): Promise<typeof import('./link')> => import('./link');
  return [
    {
      label: 'Host a draft',
      note: 'For a friend at another machine',
      open: async () => (await steps()).hostSteps(),
    },
    {
      label: 'Join a draft',
      note: isJoined ? 'The one that you left, or another' : "With your friend's invitation",
      open: async () => (await steps()).joinSteps(),
    },
  ];
}

/** A name that is typed is offered the next time. */
export function askForName(
  setting: OwnName,
  team: Team,
  then: (player: Player) => Next | Promise<Next>,
): Question {
  const offer = session.settings[setting] || usualName('human', team);
  return ask({
    title: draft.name,
    picture: 'draft',
    text: QUESTIONS[setting],
    field: 'name',
    offer,
    answer(typed) {
      const name = parseName(typed);
      if (name !== offer && session.save && session.mode !== 'script') changeSettings({ [setting]: name });
      return then({ kind: 'human', name });
    },
  });
}

/** Prices the creatures that are loaded, if there are any, and goes on with all that the market may then hold. */
export function withOwnCreatures(then: (listings?: readonly Listing[]) => Steps): Steps {
  const own = ownAmong(ownSpecies());
  if (own.length === 0) return then();
  return work({
    title: draft.name,
    picture: 'draft',
    text: 'Pricing your creatures',
    task: 'draftListings',
    input: own,
    done: (priced) => then(forSale(priced, session.warn)),
  });
}

export function forSale({ listings, tooDear }: OwnListings, warn: Warn): readonly Listing[] {
  const names = tooDear.map(({ name, cost }) => `${name} (${withCommas(cost)} gold)`);
  if (names.length > 0)
    warn(
      `Left out of the market, as dearer than a side's ${DRAFT_TERMS.purse} gold: ${listedBriefly(names, 20)}.`,
    );
  return listings;
}
