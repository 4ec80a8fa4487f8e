import { useState } from 'react';
import { isLongerThan } from '../../text/input/values';
import { withCommas } from '../../text/words';
import { printable } from '../../core/printable';
import { type Line, span } from '../draw/line';
import { actions } from '../store/store';
import { graphemesOf, widthOf } from '../terminal/glyphs';
import type { Key } from '../terminal/keyboard';

export interface TextField {
  readonly value: string;
  readonly setValue: (value: string) => void;
  readonly typing: (key: Key) => boolean;
  /** The field as it is drawn, with what a blank answer would mean. */
  readonly line: (offer: string, width: number) => Line;
}

export function useTextField(limit: number, accepts: RegExp = /^/): TextField {
  const [value, setValue] = useState('');
  return {
    value,
    setValue,
    typing({ name, text }) {
      if (name === 'backspace') setValue(graphemesOf(value).slice(0, -1).join(''));
      else if (name === 'ctrl+u') setValue('');
      else if (text === undefined || !accepts.test(text)) return false;
      else if (isLongerThan(value + text, limit))
        actions.notify(`That is past the limit of ${withCommas(limit)} characters.`);
      else setValue(value + text);
      return true;
    },
    line: (offer, width) => [
      span('❯ ', 'accent'),
      span(tailOf(printable(value), width - 3), 'strong'),
      '█',
      span(value === '' ? offer : '', 'quiet'),
    ],
  };
}

/** The end of the text, where the typing is. */
function tailOf(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let tail = '';
  for (const glyph of graphemesOf(text).reverse()) {
    if (widthOf(glyph + tail) >= width) break;
    tail = glyph + tail;
  }
  return `…${tail}`;
}
