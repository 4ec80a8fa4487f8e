// Writes the tables of Expedition's manual from its content.
import { readFileSync, writeFileSync } from 'node:fs';
import { EXPEDITION } from '../source/content/expedition/index';
import { expeditionTables } from './expedition-tables';

const PAGE = 'docs/expedition.md';

let page = readFileSync(PAGE, 'utf8');
for (const [heading, rows] of Object.entries(expeditionTables(EXPEDITION))) {
  const table = new RegExp(`(\\n\\n\\| ${heading} +\\|.*\\n.*\\n)(\\|.*\\n)*`);
  page = page.replace(table, (_, top: string) => `${top}${rows.join('\n')}\n`);
}
writeFileSync(PAGE, page);
