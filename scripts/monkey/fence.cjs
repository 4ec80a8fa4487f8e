// Loaded before the program. The monkey types no path that leads out of its folder; this holds even if it did.
const fs = require('node:fs');
const { dirname, resolve, sep } = require('node:path');

const folder = dirname(process.cwd()) + sep;
const write = fs.writeFileSync;
fs.writeFileSync = (file, ...rest) => {
  if (typeof file === 'string' && !resolve(file).startsWith(folder))
    throw new Error(`The monkey tried to write ${file}`);
  return write(file, ...rest);
};

// Nor does it call anyone, or listen on a network: without one, the menu offers this machine alone.
require('node:net').connect = () => {
  throw new Error('The monkey tried to join a draft');
};
require('node:os').networkInterfaces = () => ({});
