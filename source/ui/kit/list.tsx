import SelectInput, { type ItemProps } from 'ink-select-input';
import { type ReactElement, useState } from 'react';
import { at } from '../../core/lists';
import type { Point } from '../../dungeon/level';
import type { Bindings, Sign } from '../../flows/commands';
import { indented, type Line, span } from '../graphics/line';
import { listInput } from '../terminal/ink-streams';
import { Clickable, Lines } from './lines';

interface Options<Item> {
  readonly items: readonly Item[];
  readonly line: (item: Item) => Line;
  /** Further lines of an item, in a list of one page. */
  readonly below?: (item: Item) => readonly Line[];
  readonly onSelect: (item: Item) => void;
  readonly width: number;
  /** Items to a page. */
  readonly height?: number;
  readonly initial?: number;
  /** An item's number, from 0, where that must not change with its place in the list. */
  readonly numberOf?: (item: Item) => number;
  /** When this changes, the marker goes back to `initial`. */
  readonly resetKey?: string | number;
}

export interface List<Item> {
  readonly element: ReactElement;
  readonly marked: Item | undefined;
  /** Moves the marker to the item with this index. */
  readonly mark: (index: number) => void;
  readonly bindings: Bindings;
  /** "Page 2 of 3", if there are several. */
  readonly pageNote: string | undefined;
}

interface Entry {
  readonly label: string;
  readonly line: Line;
  readonly rest: readonly Line[];
  readonly width: number;
  readonly top: number;
}

/**
 * ink-select-input's marker can be set only by mounting it anew, which is slow. So it stays on its first entry until
 * the player moves it: the entries are handed over from `start` round to the one before, and each is drawn in its place.
 */
interface Mount {
  readonly key: number;
  readonly start: number;
  /** The page that it was mounted for. For any other, or for none, it is mounted anew. */
  readonly page: string | undefined;
}

interface Marker {
  readonly resetKey: string | number;
  readonly index: number;
  readonly mount: Mount;
}

/** The marker and the number in front of each item. */
export const LIST_INDENT = 4;

function NoMarker(): null {
  return null;
}

/** ink-select-input hands each item's own fields to this, though its types name only the label. */
function Item(props: ItemProps): ReactElement {
  const { line, rest, width, top } = props as Entry;
  const marker = span(props.isSelected ? '❯ ' : '  ', 'accent');
  return <Lines lines={[[marker, ...line], ...rest]} width={width} top={top} />;
}

/** A numbered list on ink-select-input, with the keys that a screen has to bind for it. */
export function useList<Item>({
  items,
  line,
  below,
  onSelect,
  width,
  height = items.length,
  initial = 0,
  numberOf,
  resetKey = '',
}: Options<Item>): List<Item> {
  const [moved, setMoved] = useState<Marker>();
  const marker = moved?.resetKey === resetKey ? moved : undefined;
  const index = Math.max(0, Math.min(items.length - 1, marker?.index ?? initial));
  const pageSize = Math.max(1, height);
  const pages = Math.ceil(items.length / pageSize);
  const page = Math.floor(index / pageSize);
  const first = page * pageSize;
  let rows = 0;
  const shown = items.slice(first, first + pageSize).map((item, place): Entry => {
    const parts = line(item).map((part) =>
      typeof part === 'string' && first + place === index ? span(part, 'strong') : part,
    );
    const number = numberOf?.(item) ?? place + 1;
    const rest = indented(below?.(item) ?? [], LIST_INDENT);
    const top = rows;
    rows += 1 + rest.length;
    const digit = span(number <= 9 ? `${number}`.padEnd(2) : '  ', 'quiet');
    return { label: '', line: [digit, ...parts], rest, width, top };
  });
  const onPage = `${first} ${shown.length}`;
  const mount: Mount =
    marker?.mount.page === onPage
      ? marker.mount
      : { key: (moved?.mount.key ?? 0) + 1, start: index - first, page: onPage };
  const placeOf = (value: number): number => (mount.start + value) % shown.length;
  const entries = shown.map((_, value) => ({ ...at(shown, placeOf(value)), value }));
  const moveTo = (place: number): void => setMoved({ resetKey, index: place, mount });
  const select = (place: number): void => {
    const item = items[place];
    if (item !== undefined) onSelect(item);
  };
  const click = ({ y }: Point): void => select(first + shown.findLastIndex(({ top }) => top <= y));
  const choose = (sign: Sign): void => {
    const next = (index + sign + items.length) % items.length;
    if (Math.floor(next / pageSize) === page) listInput.send(sign < 0 ? 'k' : 'j');
    else moveTo(next);
  };
  const takeNumber = (place: number): void => {
    if (numberOf) select(items.findIndex((item) => numberOf(item) === (place + 1) % 10));
    else if (place < Math.min(9, shown.length)) select(first + place);
  };
  return {
    marked: items[index],
    mark: (place) => setMoved({ resetKey, index: place, mount: { ...mount, page: undefined } }),
    pageNote: pages > 1 ? `Page ${page + 1} of ${pages}` : undefined,
    bindings: {
      choose: items.length > 1 && choose,
      wheel: (sign) => index + sign in items && choose(sign),
      select: shown.length > 0 && (() => listInput.send('\r')),
      digit: shown.length > 0 && takeNumber,
      page: pages > 1 && ((sign) => moveTo(((page + sign + pages) % pages) * pageSize)),
    },
    element: (
      <Clickable width={width} height={rows} flexShrink={0} onClick={click}>
        <SelectInput
          key={mount.key}
          items={entries}
          initialIndex={entries.findIndex(({ value }) => first + placeOf(value) === index)}
          indicatorComponent={NoMarker}
          itemComponent={Item}
          onHighlight={({ value }) => moveTo(first + placeOf(value))}
          onSelect={({ value }) => select(first + placeOf(value))}
        />
      </Clickable>
    ),
  };
}
