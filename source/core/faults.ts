const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is as large as it may get',
  EADDRINUSE: 'the port is in use',
  EADDRNOTAVAIL: 'this machine has no such address',
  ECONNREFUSED: 'no draft is open there; the host has to start or resume it first',
  ECONNRESET: 'it hung up',
  EHOSTUNREACH: 'that machine is out of reach',
  ENETUNREACH: 'that network is out of reach',
  ENOTFOUND: 'there is no machine of that name',
};

export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

/** Why something failed, in the words that a user needs. */
export function reasonFor(error: unknown): string {
  return REASONS[codeOf(error) ?? ''] ?? (error as Partial<Error> | undefined)?.message ?? String(error);
}
