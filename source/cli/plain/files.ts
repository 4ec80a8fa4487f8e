import { resolve } from 'node:path';
import { InputError } from '../../core/input-error';
import { typedPath } from '../../storage/typed-path';
import { writeTable } from '../../storage/write-file';
import { csvOf, type CsvValue } from '../../text/csv';
import { print } from '../output';
import { attempt } from './menu';
import { ask, confirm } from './prompt';

/** Asks again for as long as `open` finds fault with the file. */
export function askForFile<T>(question: string, open: (file: string) => T, offer?: string): Promise<T> {
  const read = (typed: string): T => {
    if (typed === '') throw new InputError('the path is missing');
    return open(resolve(typedPath(typed)));
  };
  return ask(question, read, { offer, isText: true });
}

/** Asks where, and asks again before it replaces a file. */
export async function saveTable(offer: string, rows: readonly (readonly CsvValue[])[]): Promise<void> {
  const csv = csvOf(rows);
  for (;;) {
    const write = (file: string): [string, boolean] => [file, writeTable(file, csv, false)];
    const [file, isNew] = await askForFile('Type a path for the CSV file.', write, offer);
    const replace = async (): Promise<boolean> =>
      (await confirm(`${file} is already there. Replace it?`)) && writeTable(file, csv, true);
    if (isNew || (await attempt(replace))) return print([`The table is in ${file}`]);
  }
}
