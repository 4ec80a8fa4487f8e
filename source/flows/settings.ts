import { following } from '../core/lists';
import { host } from '../host/index';
import { CHOICES } from '../storage/settings';
import { counted, listed } from '../text/words';
import { RESET_KEYS } from './keymap';
import { changeSettings, session } from './session';
import { askYesOrNo, type Menu, menu, type MenuItems, type Next, page, view } from './step';

const TITLE = 'Settings';

const MOTION_NOTES = {
  full: 'Every blow and step is shown',
  fast: 'The same, only quicker',
  off: 'Nothing moves',
};

export function settingsMenu(): Menu {
  return menu({
    title: TITLE,
    about: `Each change takes effect at once, and is kept in ${host.isPage ? 'this browser' : 'settings.json, in the data folder'}.`,
    picture: 'camp',
    text: 'Settings for the full screen. Choose one to change it.',
    motto: 'Choose one to change it. They are kept for next time.',
    items,
  });
}

function items(): MenuItems {
  const { motion, pictures, mouse, keys, colours, lettersOnly, tips } = session.settings;
  const changed = Object.keys(keys).length;
  return [
    {
      label: `Motion: ${motion}`,
      note: MOTION_NOTES[motion],
      open: () => changeSettings({ motion: following(CHOICES.motion, motion) }),
    },
    {
      label: `Pictures: ${pictures ? 'on' : 'off'}`,
      note: session.lacksPictures
        ? `They need ${lettersOnly ? 'Letters only to be off' : 'colour and UTF-8, which are off here'}`
        : 'Without them, all is drawn in letters',
      open: () => changeSettings({ pictures: !pictures }),
    },
    !host.isPage && {
      label: `Mouse: ${mouse ? 'on' : 'off'}`,
      note: mouse ? 'Click and scroll; hold Shift to select text' : 'The terminal keeps it, to select text',
      open: () => changeSettings({ mouse: !mouse }),
    },
    {
      label: 'Keys',
      note: changed > 0 ? `${counted(changed, 'key')} changed` : 'Choose your own',
      open: () =>
        view({
          title: 'Settings · Keys',
          screen: { name: 'keys' },
          plain: () => page(TITLE, ['A key is chosen by pressing it, on the full screen.']),
        }),
    },
    { label: 'Reset the keys', note: 'As they were at first', open: () => resetKeys(Object.keys(keys)) },
    !host.isPage && {
      label: `Colours: ${colours}`,
      note: colours === 'automatic' ? 'As many as the terminal says it has' : 'Whatever the terminal says',
      open: () => changeSettings({ colours: following(CHOICES.colours, colours) }),
    },
    !host.isPage && {
      label: `Letters only: ${lettersOnly ? 'on' : 'off'}`,
      note: 'For a terminal that garbles the panes',
      open: () => changeSettings({ lettersOnly: !lettersOnly }),
    },
    {
      label: `Tips: ${tips ? 'on' : 'off'}`,
      note: tips ? 'Each retires once it is learned' : 'Turning them on starts them afresh',
      open: () => changeSettings(tips ? { tips: false } : { tips: true, tipsRead: {} }),
    },
  ];
}

function resetKeys(chosen: readonly string[]): Next {
  if (chosen.length === 0) return session.notify('The keys are as they were at first.');
  return askYesOrNo(
    TITLE,
    `Forget the ${counted(chosen.length, 'key')} that you chose: ${listed(chosen)}?`,
    () => changeSettings({ keys: RESET_KEYS }),
  );
}
