import widestLine from './widest-line';

/** The build puts this in the place of Ink's own, which keeps every text that it has ever measured. */
export default function measureText(text: string): { width: number; height: number } {
  return text === '' ? { width: 0, height: 0 } : { width: widestLine(text), height: text.split('\n').length };
}
