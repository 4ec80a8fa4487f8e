import { InputError } from '../../core/input-error';
import type { FileDialogs } from '../host';

/** Time for the browser to take a download over. */
const DOWNLOAD_MS = 60_000;

function askForFiles(): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  return new Promise((resolve) => {
    input.onchange = () => resolve([...(input.files ?? [])]);
    input.oncancel = () => resolve([]);
    // A key that reaches the page shows that the dialog has gone, or never came, unless it is still held down.
    const onKey = ({ repeat }: KeyboardEvent): void => {
      if (repeat) return;
      removeEventListener('keydown', onKey, true);
      resolve([]);
    };
    addEventListener('keydown', onKey, true);
    input.click();
  });
}

export const dialogs: FileDialogs = {
  kind: 'dialogs',
  async pick(limit) {
    const read = async (file: File): Promise<{ name: string; bytes: Buffer }> => {
      if (file.size > limit)
        throw new InputError(`${file.name}: the file is too large to be one of this kind`);
      return { name: file.name, bytes: Buffer.from(await file.arrayBuffer()) };
    };
    return Promise.all((await askForFiles()).map(read));
  },
  download(name, content) {
    const href = URL.createObjectURL(new Blob([new Uint8Array(Buffer.from(content))]));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  },
  print: () => window.print(),
};
