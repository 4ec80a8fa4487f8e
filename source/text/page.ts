// What a game adds to the web page. All that a user wrote is escaped, or packed as base64.

import escapeHtml from 'escape-html';
import { printable } from '../core/printable';
import type { HandoutTable } from './league/handout';

function element(tag: string, text: string): string {
  return `<${tag}>${escapeHtml(printable(text))}</${tag}>`;
}

function tableOf({ title, header, rows, notes = [] }: HandoutTable): string {
  const row = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell) => element(tag, cell)).join('')}</tr>\n`;
  const body = rows.map((cells) => row('td', cells)).join('');
  const table = `<table><thead>${row('th', header)}</thead>${body}</table>`;
  return `<section>${element('h2', title)}${table}${notes.map((note) => element('p', note)).join('')}</section>`;
}

/** `page` may hold another game, which this one replaces. */
export function pageWith(
  page: string,
  title: string,
  base64: string,
  tables: readonly HandoutTable[],
): string {
  const handout = tables.length > 0 ? element('h1', title) + tables.map(tableOf).join('\n') : '';
  return page
    .replace(/<title>.*?<\/title>/s, () => element('title', title))
    .replace(/(?<=<article id="handout">).*?(?=<\/article>)/s, () => handout)
    .replace(/(?<=<script id="game"[^>]*>)[^<]*/, () => base64);
}
