import { readFileSync, writeFileSync } from 'node:fs';

/** Replaces the rows of a page's tables. Each is known by the first of its headings. */
export function writeTables(page: string, tables: Record<string, string[]>): void {
  const file = `docs/${page}.md`;
  let text = readFileSync(file, 'utf8');
  for (const [heading, rows] of Object.entries(tables)) {
    const table = new RegExp(`(\\n\\n\\| ${heading} +\\|.*\\n.*\\n)(\\|.*\\n)*`);
    text = text.replace(table, (_, top: string) => `${top}${rows.join('\n')}\n`);
  }
  writeFileSync(file, text);
}
