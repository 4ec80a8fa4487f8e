import { type ReactElement, useState } from 'react';
import { COMMANDS } from '../../flows/commands';
import { type ChosenKeys, keyName, keysOf, rebind, REBINDABLE, type Slot } from '../../flows/keymap';
import { changeSettings } from '../../flows/session';
import type { Key } from '../../host/keys';
import { capitalised } from '../../text/words';
import { fit, paragraphs, span } from '../graphics/line';
import { useBody, useDisplay } from '../kit/display';
import { useList } from '../kit/list';
import { inside, Pane } from '../kit/pane';
import { actions } from '../store/store';
import { Screen } from './screen';

const ABOUT =
  'A new key takes the place of the old letters; the arrows, Enter, Esc and the digits always keep their meaning. If the same screen needs that key for something else, the two swap.';
const HINT_HEIGHT = 5;

function namesOf(slot: Slot, chosen: ChosenKeys): string {
  return keysOf(slot, chosen).map(keyName).join(' ');
}

/** Makes the change, and says what came of it. */
function bind(old: ChosenKeys, slot: Slot, key: string): string {
  const { chosen, changed, displaced } = rebind(old, slot, key);
  actions.choose(() => changeSettings({ keys: changed }));
  return [slot, ...displaced]
    .map((each) => `${capitalised(each.title)} is now ${namesOf(each, chosen)}`)
    .join(' · ');
}

export function KeysScreen(): ReactElement {
  const body = useBody();
  const chosen = useDisplay().keys;
  const [asked, setAsked] = useState<Slot>();
  const [done, setDone] = useState<{ readonly marked?: Slot; readonly news: string }>();
  const size = { width: body.width, height: body.height - HINT_HEIGHT };
  const list = useList({
    items: REBINDABLE,
    ...inside(size),
    line: (slot) => [
      fit(capitalised(slot.title), 19),
      span(fit(namesOf(slot, chosen), 12), slot.id in chosen ? 'bright' : 'accent'),
      span(COMMANDS[slot.command].help, 'quiet'),
    ],
    onSelect: setAsked,
  });
  const take = ({ name, point }: Key): boolean => {
    if (!asked || point || name === 'escape') return false;
    actions.attempt(() => {
      setDone({ marked: list.marked, news: bind(chosen, asked, name) });
      setAsked(undefined);
    });
    return true;
  };
  const news = done?.marked === list.marked ? done?.news : undefined;
  const hint = asked
    ? `Press the new key for "${asked.title}". ${keyName(asked.keys[0] ?? '')} makes it as it was at first.`
    : news;
  return (
    <Screen
      title="Settings · Keys"
      about={ABOUT}
      typing={asked && take}
      bindings={asked ? { back: () => setAsked(undefined), help: false, quit: false } : list.bindings}
      labels={{ select: 'change', back: asked ? 'cancel' : 'back' }}
    >
      <Pane title="Keys" note={list.pageNote} {...size}>
        {list.element}
      </Pane>
      <Pane
        title={asked ? 'Press a key' : list.marked ? COMMANDS[list.marked.command].help : ''}
        tone="accent"
        width={body.width}
        height={HINT_HEIGHT}
        lines={paragraphs([hint ?? ABOUT], inside(body).width, hint ? 'strong' : 'quiet')}
      />
    </Screen>
  );
}
