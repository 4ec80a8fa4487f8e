import art from '../../../assets/art.json' with { type: 'json' };
import { type Line, span, type Style } from './line';

export const ART_WIDTH = 13;
export const ART_HEIGHT = 5;

const PICTURES = new Map<string, readonly string[]>(Object.entries(art));

export function picture(id: string, tone?: Style): Line[] {
  return (PICTURES.get(id) ?? art.unknown).map((row) => [span(row, tone)]);
}

export function banner(id: 'logo' | 'victory' | 'defeat', tone: Style): Line[] {
  return art[id].map((row) => [span(row, tone)]);
}
