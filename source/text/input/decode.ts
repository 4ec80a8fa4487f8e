import { InputError } from '../../core/input-error';

// Bytes 0x80 to 0x9f. Node's own decoder takes them for Latin-1 in some of the versions that we support.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const WORKBOOK_MARKS = ['PK\x03\x04', '\xd0\xcf\x11\xe0'];

/** The text of a file in any encoding that a spreadsheet or editor saves in, with `\n` for every line end. */
export function decodeText(bytes: Buffer): string {
  if (WORKBOOK_MARKS.includes(bytes.toString('latin1', 0, 4))) {
    throw new InputError('this is a workbook or an archive; save the sheet as CSV');
  }
  const text = decode(bytes);
  if (text.includes('\0')) throw new InputError('this is not a text file');
  // eslint-disable-next-line no-control-regex -- DOS programs end a file with Ctrl+Z
  return text.replace(/\ufeff|\x1a$/g, '').replace(/\r+\n|\r/g, '\n');
}

function decode(bytes: Buffer): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return bytes
      .toString('latin1')
      .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  }
}

/** UTF-16 shows in its byte order mark or, without one, in the zero half of every Latin letter. */
function wideEncodingOf(bytes: Buffer): string | undefined {
  const mark = bytes.toString('hex', 0, 2);
  const firstZero = bytes.indexOf(0);
  if (mark === 'feff') return 'utf-16be';
  if (mark === 'fffe') return 'utf-16le';
  if (firstZero < 0 || bytes[firstZero + 2] !== 0) return undefined;
  return firstZero % 2 === 0 ? 'utf-16be' : 'utf-16le';
}
