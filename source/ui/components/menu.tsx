import { Box } from 'ink';
import type { ReactElement } from 'react';
import { centred, fit, type Line, span, widest } from '../draw/line';
import type { Bindings } from '../keys/commands';
import { Lines } from './lines';
import { type List, useList } from './list';
import { inside, Pane } from './pane';
import { Screen, useBody } from './screen';

export interface MenuItem {
  readonly label: string;
  readonly note?: string;
  readonly open: () => void;
}

/** Items that don't apply may be left as false. */
export function useMenu(candidates: readonly (MenuItem | false)[], width: number): List<MenuItem> {
  const items = candidates.filter((item) => item !== false);
  const labelWidth = widest(items.map(({ label }) => label)) + 2;
  return useList({
    items,
    width,
    line: ({ label, note }) => (note ? [fit(label, labelWidth), span(note, 'quiet')] : [label]),
    onSelect: (item) => item.open(),
  });
}

interface Props {
  readonly title: string;
  readonly about: string;
  /** Shown above the menu. */
  readonly banner: readonly Line[];
  readonly items: readonly (MenuItem | false)[];
  readonly bindings?: Bindings;
}

const MENU_WIDTH = 76;

export function MenuScreen({ title, about, banner, items, bindings }: Props): ReactElement {
  const { width } = useBody();
  const size = { width: MENU_WIDTH, height: items.filter(Boolean).length + 4 };
  const menu = useMenu(items, inside(size).width);
  return (
    <Screen title={title} about={about} bindings={{ ...menu.bindings, ...bindings }}>
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
        <Lines lines={[...banner.map((line) => centred(line, width)), []]} width={width} />
        <Pane title="" {...size} lines={[[]]}>
          {menu.element}
        </Pane>
      </Box>
    </Screen>
  );
}
