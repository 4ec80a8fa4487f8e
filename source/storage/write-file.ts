import { codeOf, reasonFor } from '../core/faults';
import { InputError } from '../core/input-error';
import { files } from '../host/index';

/** Without it, Excel reads a table as Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

/** Writes a table that the user named. False if a file is in the way and may not be replaced. */
export function writeTable(file: string, csv: string, mayReplace: boolean): boolean {
  if (!mayReplace && files.kindOf(file)) return false;
  try {
    files.replace(file, BYTE_ORDER_MARK + csv);
    return true;
  } catch (error) {
    throw new InputError(
      `${file}: ${codeOf(error) === 'ENOENT' ? 'there is no such folder' : reasonFor(error)}`,
    );
  }
}
