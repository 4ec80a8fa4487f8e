// Writes the reference at the end of docs/campaigns.md from the campaign format.
import { readFileSync, writeFileSync } from 'node:fs';
import { campaignReference, REFERENCE_HEADING } from './campaign-reference';

const [guide] = readFileSync('docs/campaigns.md', 'utf8').split(REFERENCE_HEADING);
writeFileSync('docs/campaigns.md', guide + campaignReference());
