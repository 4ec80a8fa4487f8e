// These libraries are large, so the build makes this module a file of its own, loaded at the first call.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What spreadsheets and editors save in. Left to choose among all, the detector misreads short files. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

export function decodeText(bytes: Buffer): { text: string; encoding: string } {
  const guess = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // The detector names no encoding for a short text with a control character in it.
  const encoding = guess.encoding ?? 'utf-8';
  return { text: iconv.decode(bytes, encoding), encoding };
}
