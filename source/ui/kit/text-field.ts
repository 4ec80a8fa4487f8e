import { useState } from 'react';
import { printable } from '../../core/printable';
import type { Key } from '../../host/keys';
import { isLongerThan } from '../../import/values';
import { withCommas } from '../../text/words';
import { cut, type Line, span } from '../graphics/line';
import { graphemesOf, widthOf } from '../terminal/glyphs';
import { useDisplay } from './display';
import { edit, type EditedLine, insert } from './keys/editor';

interface TextField {
  readonly value: string;
  readonly setValue: (value: string) => void;
  /** Replaces the text before the cursor. */
  readonly complete: (completed: (before: string) => string) => void;
  readonly typing: (key: Key) => boolean;
  /** The field as it is drawn, with what a blank answer would mean. */
  readonly line: (offer: string, width: number) => Line;
}

export function useTextField(limit: number, accepts: RegExp = /^/): TextField {
  const { notify } = useDisplay();
  const [line, setLine] = useState<EditedLine>({ before: '', after: '', killed: '' });
  const change = (next: EditedLine): void => {
    if (!isLongerThan(next.before + next.after, limit)) setLine(next);
    else notify(`That is past the limit of ${withCommas(limit)} characters.`);
  };
  return {
    value: line.before + line.after,
    setValue: (value) => setLine({ ...line, before: value, after: '' }),
    complete: (completed) => change({ ...line, before: completed(line.before) }),
    typing({ name, text }) {
      const next = text === undefined ? edit(line, name) : accepts.test(text) && insert(line, text);
      if (next) change(next);
      // Alt with any other key is a slip, and must not leave the field as Esc would.
      return Boolean(next) || (name.startsWith('alt+') && name !== 'alt+escape');
    },
    line: (offer, width) => [span('❯ ', 'accent'), ...aroundCursor(line, offer, width - 2)],
  };
}

/** As much of the line as fits, with the cursor in sight. */
function aroundCursor({ before, after }: EditedLine, offer: string, width: number): Line {
  const [under, ...rest] = graphemesOf(printable(after));
  const cursor = under === undefined ? span('█') : span(under, 'marked');
  const room = width - widthOf(cursor.text);
  const head = tailOf(printable(before), room - Math.min(room >> 2, widthOf(rest.join(''))));
  const tail = span(cut(rest.join(''), room - widthOf(head)), 'strong');
  return [span(head, 'strong'), cursor, before + after === '' ? span(offer, 'quiet') : tail];
}

function tailOf(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let tail = '';
  for (const glyph of graphemesOf(text).toReversed()) {
    if (widthOf(glyph + tail) >= width) break;
    tail = glyph + tail;
  }
  return `…${tail}`;
}
