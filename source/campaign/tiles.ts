import { TILE as COMMON } from '../dungeon/level';

export const TILE = { ...COMMON, elite: 'E', boss: 'B', camp: 'C', shop: '$', event: '?' } as const;
