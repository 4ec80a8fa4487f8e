// The web page: putting a game into it, and what it offers with a game that came from elsewhere.

import { LIMITS } from '../core/limits';
import { isDungeon } from '../games/dungeon/game';
import { hasReview } from '../games/index';
import type { LeagueFrame } from '../games/league/game';
import type { FileDialogs } from '../host/host';
import { files, host } from '../host/index';
import { newRunPath, RUN_EXTENSION } from '../storage/folder';
import { lastFrame, readRecording, startingParty, type StoredRecording } from '../storage/recording';
import { resumeRun } from '../storage/resume';
import { handout, type HandoutTable } from '../text/league/handout';
import { pageWith } from '../text/page';
import { challengeOf } from './challenge';
import { againWithSeed, play, replay, reviewStep } from './play';
import { session } from './session';
import { type Menu, menu, type Next } from './step';
import { continueItem } from './title';

function handoutOf(recording: StoredRecording): HandoutTable[] {
  return recording.game.engine === 'league' ? handout((lastFrame(recording) as LeagueFrame).state) : [];
}

export async function webPageOf(recording: StoredRecording): Promise<string> {
  const { game, header, bytes } = recording;
  const base64 = (await host.gzip(bytes)).toString('base64');
  return pageWith(host.webPage(), `crawlbrawl · ${game.name} · ${header.seed}`, base64, handoutOf(recording));
}

export function downloadRun({ game, bytes }: StoredRecording, dialogs: FileDialogs): void {
  const name = `crawlbrawl-${game.family}${RUN_EXTENSION}`;
  dialogs.download(name, bytes);
  session.notify(`Downloaded as ${name}, which opens in a terminal too.`);
}

export async function openRunFile(dialogs: FileDialogs): Promise<Next> {
  const [file] = await dialogs.pick(LIMITS.runFileBytes);
  return file && guestMenu(await readRecording(file.name, file.bytes), dialogs);
}

/** After a reload, the player's own game comes first. */
export async function openGameInPage(bytes: Buffer, isReload: boolean, dialogs: FileDialogs): Promise<Next> {
  const recording = await readRecording('The game in this page', bytes);
  const options = guestMenu(recording, dialogs, true);
  if (isReload && continueItem()) return options;
  return [options, { ...replay(recording), backLabel: 'options' }];
}

function guestMenu(recording: StoredRecording, dialogs: FileDialogs, isInPage = false): Menu {
  const { game, header, end, bytes } = recording;
  let isKept = false;
  const keep = (): string => {
    const file = newRunPath(game.family);
    files.replace(file, bytes);
    isKept = true;
    return file;
  };
  return menu({
    title: `${game.name} · ${isInPage ? 'In this page' : 'From a file'}`,
    picture: isDungeon(game) ? 'dungeon' : 'arena',
    text: end ? 'A game that was played to its end.' : 'A game that is not over yet.',
    about: `Its seed is ${header.seed}. Whatever you play from here is a game of your own.`,
    items: () => [
      !end && {
        label: 'Go on with it',
        note: 'From its last move',
        open: async () => play(await resumeRun(keep(), session.save)),
      },
      {
        label: 'Replay',
        note: isDungeon(game) ? 'You can play on from any move' : undefined,
        open: () => replay(recording),
      },
      hasReview(game) && {
        ...(isDungeon(game) ? { label: 'Review', note: 'What the coach says' } : { label: 'Recap' }),
        open: () => reviewStep(recording),
      },
      isDungeon(game)
        ? {
            label: 'Try the same seed',
            note: 'The very same dungeon; can you do better?',
            open: () =>
              againWithSeed(recording, {
                challenge: challengeOf(recording),
                party: startingParty(recording),
              }),
          }
        : { label: 'Try the same seed', note: 'From the start', open: () => againWithSeed(recording) },
      isInPage &&
        game.engine === 'league' && {
          label: 'Print the results',
          note: "The ranks, every match, and each team's own",
          open: () => dialogs.print(),
        },
      isInPage && {
        label: 'Download the run file',
        note: 'It opens in a terminal too',
        open: () => downloadRun(recording, dialogs),
      },
      !isInPage &&
        !isKept && {
          label: 'Keep it in History',
          open() {
            keep();
            session.notify('It is in History.');
          },
        },
      { label: 'Main menu', note: 'Play anything', open: () => 'home' },
      continueItem(),
    ],
  });
}
