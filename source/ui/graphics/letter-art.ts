import art from '../../../assets/art.json' with { type: 'json' };
import { type Line, span, type Style } from './line';

export const ART_WIDTH = 13;
export const ART_HEIGHT = 5;

const PICTURES = new Map<string, readonly string[]>(Object.entries(art));

export function letterArt(id: string, tone?: Style): Line[] {
  return (PICTURES.get(id) ?? art.unknown).map((row) => [span(row, tone)]);
}

/** Half blocks can't be read once they are turned into ASCII, so there it is the word itself. */
export function banner(id: 'logo' | 'victory' | 'defeat', tone: Style, unicode: boolean): Line[] {
  const word = [...(id === 'logo' ? 'crawlbrawl' : id).toUpperCase()].join(' ');
  const rule = '='.repeat(word.length + 6);
  return (unicode ? art[id] : [rule, `   ${word}   `, rule]).map((row) => [span(row, tone)]);
}
