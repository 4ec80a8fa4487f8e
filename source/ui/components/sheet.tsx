import { type ReactElement, useMemo } from 'react';
import { wrap } from '../graphics/line';
import { Lines } from '../kit/lines';
import { inside, Pane } from '../kit/pane';
import { useIllustration } from '../kit/pictures';
import { scrollable, useScroll } from '../kit/scroll';
import { Screen, useBody } from '../screens/screen';
import type { Sheet } from '../store/state';
import { actions } from '../store/store';

/** A page of text over the current screen: help, the party, all messages, the loser pile. */
export function SheetScreen({ sheet }: { readonly sheet: Sheet }): ReactElement {
  const body = useBody();
  const { width, height } = inside(body);
  const items = useMemo(
    () => sheet.messages.flatMap((message) => wrap(message, width, message.text.startsWith(' ') ? 2 : 0)),
    [sheet, width],
  );
  const picture = useIllustration(sheet.illustration, { ...body, height: height - items.length });
  const scroll = useScroll(scrollable(items), { width, height }, !sheet.startAtEnd);
  const close = (): void => actions.showSheet(undefined);
  return (
    <Screen
      title={sheet.title}
      about=""
      isOverlay
      bindings={{ ...scroll.bindings, select: close, back: close, help: false }}
      labels={{ select: 'close', follow: 'last line' }}
    >
      <Lines lines={picture} width={body.width} />
      <Pane
        title=""
        width={body.width}
        height={body.height - picture.length}
        note={scroll.note}
        lines={scroll.lines}
      />
    </Screen>
  );
}
