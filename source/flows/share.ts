// Share, from an ending or from History.

import { isDungeon } from '../games/dungeon/game';
import { files, host } from '../host/index';
import { isStored, type Recording, type StoredRecording } from '../storage/recording';
import { cardOf, SQUARES } from './card';
import { COPIED, copyToClipboard } from './clipboard';
import { saveFile } from './files';
import { downloadRun, webPageOf } from './page';
import { goingOver } from './play';
import { onScreen, session } from './session';
import { menu, type MenuItems, page, type Steps } from './step';

const TITLE = 'Share';
/** A card of more characters, as the code of a very long seed makes it, leaves its menu no room. */
const LONGEST_OVER_MENU = 800;

export function share(recording: Recording): Steps {
  const { game } = recording;
  if (!isDungeon(game) || !recording.end) return cardMenu(recording);
  const review = {
    ...goingOver(game, recording, ({ accuracy }) => cardMenu(recording, accuracy)),
    title: TITLE,
    about: "This is for the card's accuracy. Cancel to have the card without it.",
  };
  return onScreen() ? [cardMenu(recording), review].flat() : review;
}

function cardMenu(recording: Recording, accuracy?: number): Steps {
  const { lines, code, whyNoCode } = cardOf(recording, accuracy);
  const text = lines.join('\n');
  const isCopied = copyToClipboard(text);
  const isOverMenu = onScreen() && text.length <= LONGEST_OVER_MENU;
  const shown = [...lines, ...(whyNoCode ? ['', `This run has no challenge code: ${whyNoCode}.`] : [])];
  const copy = (label: string, copied: string | undefined): MenuItems => [
    isCopied && !!copied && { label, open: () => void (copyToClipboard(copied) && session.notify(COPIED)) },
  ];
  const options = menu({
    title: TITLE,
    about: SQUARES,
    picture: 'fame',
    lasts: 'game',
    text: isCopied ? COPIED : 'Paste these lines into any chat.',
    motto: `${COPIED} If not, ${host.isPage ? '' : 'hold Shift and '}select it.`,
    lines: isOverMenu ? shown : undefined,
    items: () => [
      { label: 'Back', open: () => 'back' },
      ...copy('Copy the card again', text),
      ...copy('Copy only the code', code),
      ...(isStored(recording) ? fileItems(recording) : []),
      !isOverMenu && { label: 'Show the card again', open: () => page('The card', shown) },
    ],
  });
  return isOverMenu ? options : [page('The card', shown), options];
}

function fileItems(recording: StoredRecording): MenuItems {
  const { dialogs } = files;
  const name = `crawlbrawl-${recording.game.family}.html`;
  return [
    {
      label: 'Save as a web page',
      note: recording.game.engine === 'league' ? 'It prints as results to hand out' : undefined,
      open: async () => saveFile(TITLE, 'web page', name, await webPageOf(recording)),
    },
    dialogs.kind === 'dialogs' && {
      label: 'Download the run file',
      open: () => downloadRun(recording, dialogs),
    },
  ];
}
