// Writes the tables of the campaigns' manuals from their content.
import { CAMPAIGN_TABLES } from './campaign-tables';
import { writeTables } from './write-tables';

for (const [page, tables] of Object.entries(CAMPAIGN_TABLES)) writeTables(page, tables);
