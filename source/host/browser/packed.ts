// The page holds its programs and its game gzipped, each in an element of its own, as base64.

export type PackedName = 'program' | 'worker' | 'examples' | 'game';

/** Undefined if the element is empty. */
export async function unpack(name: PackedName): Promise<Blob | undefined> {
  const base64 = document.getElementById(name)?.textContent.trim();
  if (!base64) return undefined;
  const gzipped = await (await fetch(`data:;base64,${base64}`)).blob();
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream('gzip'))).blob();
}
