import { codeOf, reasonFor } from '../core/faults';
import { InputError } from '../core/input-error';
import { files } from '../host/index';

/** Without it, Excel reads a table as Windows-1252. */
export function withByteOrderMark(csv: string): string {
  return `\ufeff${csv}`;
}

/** Writes a file that the user named. False if one is in the way and may not be replaced. */
export function writeNamedFile(file: string, content: string, mayReplace: boolean): boolean {
  if (!mayReplace && files.kindOf(file)) return false;
  try {
    files.replace(file, content);
    return true;
  } catch (error) {
    throw new InputError(
      `${file}: ${codeOf(error) === 'ENOENT' ? 'there is no such folder' : reasonFor(error)}`,
    );
  }
}
