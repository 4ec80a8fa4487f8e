#!/usr/bin/env node
// Becomes dist/crawlbrawl.js. It runs the bundle from V8's compiled form, which saves parsing it at every start.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');
const { gunzipSync } = require('node:zlib');

const filename = join(__dirname, 'program.js');
const form = process.argv.some((word) => /^--(json|plain|version|help)$/.test(word)) ? 'lines' : 'screen';
// Only the very Node that made the compiled form may use it; any other compiles the source as usual.
const cache = join(__dirname, `${process.version}-${process.platform}-${process.arch}-${form}.cache`);
let cachedData;
try {
  // V8 aborts on a damaged cache, so it is wrapped in gzip for the checksum, without being compressed.
  const wrapped = readFileSync(cache);
  cachedData = gunzipSync(wrapped, { chunkSize: wrapped.length });
} catch {
  // Without the cache, the program only starts more slowly.
}
new Script(readFileSync(filename, 'latin1'), { filename, cachedData }).runInThisContext()(require, filename);
