// A table that is read again can't hide a formula behind an apostrophe, which may be part of a name.
const WORD_JOINER = '\u2060';
const FORMULA = /^\u2060*[-=+@＝＋－＠]/;

/** Text that a spreadsheet shows as it is, and never runs. */
export function shielded(text: string): string {
  return FORMULA.test(text) ? WORD_JOINER + text : text;
}

export function unshielded(cell: string): string {
  return cell.startsWith(WORD_JOINER) && FORMULA.test(cell) ? cell.slice(1) : cell;
}
