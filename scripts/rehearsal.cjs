// Runs the built program once, and keeps in the given file the compiled form of just what that run has needed.
const { readFileSync, writeFileSync } = require('node:fs');
const { resolve } = require('node:path');
const { Script } = require('node:vm');

const [cache] = process.argv.splice(2, 1);
const filename = resolve('dist/program.js');
const script = new Script(readFileSync(filename, 'latin1'), { filename });
process.on('exit', () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()(require, filename);
