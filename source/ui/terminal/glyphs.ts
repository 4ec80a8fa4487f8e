import stringWidth from 'string-width';
import { remembered } from '../../core/remembered';

// string-width and the segmenter are slow to load, so the build asks them about the common characters beforehand: see scripts/stand-ins.js.
const segmenter = new Intl.Segmenter();
const REMEMBERED_TEXTS = 1000;

/** The characters as a reader sees them. */
export function graphemesOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export const widthOf = remembered((text: string) => stringWidth(text), REMEMBERED_TEXTS);
