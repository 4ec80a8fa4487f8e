import { Box } from 'ink';
import type { ReactElement } from 'react';
import { centred, fit, type Line, span, widest } from '../draw/line';
import type { Bindings } from '../keys/commands';
import { rowsForTableau, type Tableau } from '../pictures/tableau';
import { useTableau } from '../pictures/use-tableau';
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
  /** Shown above the menu: the tableau where there are pictures, or else the banner, and then the motto. */
  readonly tableau?: Tableau;
  readonly banner: readonly Line[];
  readonly motto?: string;
  readonly items: readonly (MenuItem | false)[];
  readonly bindings?: Bindings;
}

const MENU_WIDTH = 76;

export function MenuScreen({ title, about, tableau, banner, motto, items, bindings }: Props): ReactElement {
  const { width, height } = useBody();
  const count = items.filter(Boolean).length;
  const room = { width, height: height - count - 3 };
  // The line under the picture is given up before the picture is.
  const picture = useTableau(
    tableau,
    rowsForTableau(room, tableau) > 0 ? room : { width, height: room.height + 1 },
  );
  const above: Line[] = picture.length > 0 ? picture : banner.map((line) => centred(line, width));
  const spare = height - above.length - count - 3;
  const gap: Line[] = spare > 3 ? [[]] : [];
  const size = { width: MENU_WIDTH, height: count + 2 + 2 * gap.length };
  const menu = useMenu(items, inside(size).width);
  const under: Line[] = motto ? [...gap, centred([span(motto, 'quiet')], width), ...gap] : [[]];
  return (
    <Screen title={title} about={about} bindings={{ ...menu.bindings, ...bindings }}>
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center">
        <Lines lines={[...above, ...(spare < 0 ? [] : under)]} width={width} />
        <Pane title="" {...size} lines={gap}>
          {menu.element}
        </Pane>
      </Box>
    </Screen>
  );
}
