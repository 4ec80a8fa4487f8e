import type { ReactElement } from 'react';
import { at } from '../../../core/lists';
import { CHOICES } from '../../../storage/settings';
import { counted } from '../../../text/words';
import { MenuScreen } from '../../components/menu';
import { campIllustration } from '../../graphics/illustrations';
import { fit } from '../../graphics/line';
import { usePictures } from '../../kit/display';
import { RESET_KEYS } from '../../kit/keys/keymap';
import { actions, useGame } from '../../store/store';

const MOTIONS = CHOICES.motion;
const MOTION_NOTES = {
  full: 'Every blow and step is shown',
  fast: 'The same, only quicker',
  off: 'Nothing moves',
};

function row(name: string, value: string | boolean): string {
  return fit(name, 10) + (value === true ? 'on' : value || 'off');
}

export function SettingsScreen(): ReactElement {
  const { motion, pictures, mouse, keys } = useGame((state) => state.settings);
  const isLacking = usePictures() !== pictures;
  const changed = Object.keys(keys).length;
  return (
    <MenuScreen
      title="Settings"
      about="Each change takes effect at once, and is kept for the next time in settings.json, in the data folder."
      illustration={campIllustration()}
      banner={[]}
      motto="Select one to change it. They are kept between runs."
      items={[
        {
          label: row('Motion', motion),
          note: MOTION_NOTES[motion],
          open: () =>
            actions.changeSettings({ motion: at(MOTIONS, (MOTIONS.indexOf(motion) + 1) % MOTIONS.length) }),
        },
        {
          label: row('Pictures', pictures),
          note: isLacking
            ? 'They need colour and UTF-8, which are off here'
            : 'Without them, all is drawn in letters',
          open: () => actions.changeSettings({ pictures: !pictures }),
        },
        {
          label: row('Mouse', mouse),
          note: mouse
            ? 'Click and scroll; hold Shift to select text'
            : 'The terminal keeps it, to select text',
          open: () => actions.changeSettings({ mouse: !mouse }),
        },
        {
          label: 'Keys',
          note: changed > 0 ? `${counted(changed, 'key')} changed` : 'Choose your own',
          open: () => actions.open({ screen: 'keys' }),
        },
        {
          label: 'Reset the keys',
          note: 'As they were at first',
          open: () => actions.changeSettings({ keys: RESET_KEYS }),
        },
      ]}
    />
  );
}
