// Gathers the notices of the packages in the bundle, which must go wherever their code goes.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party)/i;
const README_SECTION = /^(#+ *)?licen[cs]e\b[^]*/im;
const FIRST_COMMENTS = /^(\s*(\/\/.*|\/\*[^]*?\*\/))+/;
const COPYRIGHT = /(copyright|©).*/i;
/** Naming a licence is not enough: its terms must be there. */
const TERMS =
  /permission (is hereby granted|to use)|redistribution and use|terms and conditions|public domain/i;

const read = (...path) => readFileSync(join(...path), 'utf8').trim();

/** For a package whose files claim the MIT licence but don't hold its terms, which are those of our own. */
function mitTerms() {
  const own = readFileSync(new URL('../LICENSE', import.meta.url), 'utf8').trim();
  return own.slice(own.search(TERMS));
}

function noticesOf(folder, bundled) {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'));
  const entries = readdirSync(folder).sort();
  const files = entries.filter((entry) => NOTICE_FILE.test(entry)).map((entry) => read(folder, entry));
  const readmes = entries.filter((entry) => files.length === 0 && /^readme/i.test(entry));
  const sections = readmes.map((entry) => README_SECTION.exec(read(folder, entry))?.[0] ?? '');
  // Minifying strips the comment at the head of a file, which may name another author.
  const heads = bundled.map((path) => FIRST_COMMENTS.exec(read(path))?.[0] ?? '');
  const byHolder = new Map([...sections, ...heads].map((text) => [COPYRIGHT.exec(text)?.[0], text]));
  byHolder.delete(undefined);
  const others = [...byHolder.values()];
  const notices = [...files, ...others];
  if (license === 'MIT' && others.length > 0 && !TERMS.test(notices.join())) notices.push(mitTerms());
  if (!TERMS.test(notices.join())) throw new Error(`${name} has no licence notice to go with the bundle`);
  return [`${name} ${version} (${license})`, ...notices].join('\n\n');
}

/** The text of dist/LICENCES.txt, given the paths of all that is bundled. */
export function licencesOf(inputs) {
  const folderOf = (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
  const folders = [...new Set(inputs.flatMap((path) => folderOf(path) ?? []))].sort();
  const filesIn = (folder) => inputs.filter((path) => folderOf(path) === folder).sort();
  const parts = folders.map((folder) => noticesOf(folder, filesIn(folder)));
  return `${parts.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
