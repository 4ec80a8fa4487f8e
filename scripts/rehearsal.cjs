// node rehearsal.cjs CACHE KEYS ARGS… runs the built program once, as if those keys were typed at a terminal, and
// keeps in CACHE the compiled form of just the functions that it has called.
const { readFileSync, writeFileSync } = require('node:fs');
const { resolve } = require('node:path');
const { PassThrough } = require('node:stream');
const v8 = require('node:v8');
const { Script } = require('node:vm');
const { gzipSync } = require('node:zlib');

const [cache, keys] = process.argv.splice(2, 2);
const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => stdin });
Object.defineProperty(process, 'stdin', { value: stdin });
process.stdout.isTTY = true;
stdin.write(keys);
// V8 accepts a compiled form only under the flags that it was made with.
v8.setFlagsFromString = () => {};

const filename = resolve('dist/program.js');
const script = new Script(readFileSync(filename, 'latin1'), { filename });
process.on('exit', () => writeFileSync(cache, gzipSync(script.createCachedData(), { level: 0 })));
script.runInThisContext()(require, filename);
