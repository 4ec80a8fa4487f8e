import { InputError } from '../core/input-error';
import { FORMAT, type Header, VERSION } from './format';
import { header } from './schemas/common';

export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export function parseHeader(file: string, line: string): Header {
  const data = parseLine(line.replace(/^\ufeff/, '')) as Partial<Header> | null | undefined;
  if (data?.format !== FORMAT)
    throw new InputError(`${file}, line 1: this is not a crawlbrawl run, or its header is damaged`);
  if (typeof data.version === 'number' && data.version > VERSION) {
    throw new InputError(
      `${file}: this run is from a newer version (format ${data.version}); update crawlbrawl to open it`,
    );
  }
  const parsed = header.safeParse(data);
  if (!parsed.success) throw new InputError(`${file}, line 1: the header is damaged`);
  return parsed.data;
}
