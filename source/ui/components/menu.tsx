import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp, times } from '../../core/lists';
import type { Illustration } from '../graphics/illustrations';
import { centred, fit, type Line, span, widest } from '../graphics/line';
import type { Bindings } from '../kit/keys/commands';
import { Lines } from '../kit/lines';
import { type List, useList } from '../kit/list';
import { useIllustration } from '../kit/pictures';
import { Screen, useBody } from '../screens/screen';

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
  /** Shown above the menu: the illustration where there are pictures, or else the banner, and then the motto. */
  readonly illustration?: Illustration;
  readonly banner: readonly Line[];
  readonly motto?: string;
  readonly items: readonly (MenuItem | false)[];
  readonly bindings?: Bindings;
}

const MENU_WIDTH = 72;

export function MenuScreen({
  title,
  about,
  illustration,
  banner,
  motto,
  items,
  bindings,
}: Props): ReactElement {
  const { width, height } = useBody();
  const shown = items.filter((item) => item !== false);
  const menu = useMenu(shown, MENU_WIDTH);
  const picture = useIllustration(illustration, { width, height: height - shown.length - 2 });
  const above: Line[] = picture.length > 0 ? picture : banner.map((line) => centred(line, width));
  const spare = height - above.length - shown.length - 2;
  // A picture hangs from the heading, with no band between them, and the menu stands in the middle of the rest.
  const gap = times(picture.length > 0 ? spare >> 1 : Number(spare > 1), (): Line => []);
  const under: Line[] = motto ? [...gap, centred([motto], width), []] : [...gap, []];
  return (
    <Screen title={title} about={about} bindings={{ ...menu.bindings, ...bindings }}>
      <Box
        flexGrow={1}
        flexDirection="column"
        alignItems="center"
        justifyContent={picture.length > 0 ? 'flex-start' : 'center'}
        paddingBottom={clamp(spare, 0, 1)}
      >
        <Lines lines={[...above, ...under]} width={width} />
        {menu.element}
      </Box>
    </Screen>
  );
}
