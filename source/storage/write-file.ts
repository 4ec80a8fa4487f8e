import { writeFileSync } from 'node:fs';
import { InputError } from '../core/input-error';
import { codeOf, reasonFor } from './faults';

/** Without it, Excel reads a table as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

/** Writes a table that the user named. False if a file is in the way and may not be replaced. */
export function writeTable(file: string, csv: string, mayReplace: boolean): boolean {
  try {
    writeFileSync(file, BYTE_ORDER_MARK + csv, { flag: mayReplace ? 'w' : 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw new InputError(
      `${file}: ${codeOf(error) === 'ENOENT' ? 'there is no such folder' : reasonFor(error)}`,
    );
  }
}
