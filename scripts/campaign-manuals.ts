// Writes the tables of the campaigns' manuals from their content.
import { readFileSync, writeFileSync } from 'node:fs';
import { campaignReference, REFERENCE_HEADING } from './campaign-reference';
import { CAMPAIGN_TABLES } from './campaign-tables';
import { writeTables } from './write-tables';

for (const [page, tables] of Object.entries(CAMPAIGN_TABLES)) writeTables(page, tables);

const [guide] = readFileSync('docs/campaigns.md', 'utf8').split(REFERENCE_HEADING);
writeFileSync('docs/campaigns.md', guide + campaignReference());
