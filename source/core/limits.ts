export const LIMITS = {
  nameLength: 100,
  seedLength: 1000,
  lineLength: 4096,
  pastedCard: 10_000,
  tableBytes: 1024 * 1024,
  tableRows: 10_000,
  runFileBytes: 256 * 1024 * 1024,
  teamSize: 1000,
  typedTeamSize: 20,
  leagueTeams: 32,
  leagueFighters: 2000,
  leagueFiles: 100,
  budget: 1_000_000_000,
  /** Those that rosters define. */
  leagueCreatures: 256,
  creatures: 100,
  diceCount: 20,
  diceSides: 100,
  roll: 2000,
  creatureNumber: 200,
  smallestBoard: 5,
  largestBoard: 100,
  simulations: 1_000_000_000,
  botGames: 1_000_000,
  savedBotGames: 1000,
} as const;

/** Where the rules of a dungeon stop, so that every command ends whatever the content. Our own stays far below. */
export const PLAY_LIMITS = {
  /** Health, power, a price, a status or the amount of an effect. */
  amount: 1_000_000,
  /** Focus or torches. */
  supply: 99,
  offers: 9,
  /** Of one effect on one target. */
  blows: 50,
  /** Relics that set off one another. */
  triggerDepth: 50,
  /** The effects and blows of relics in one turn. */
  triggeredEffects: 1000,
  /** What one command may play without asking. */
  unaskedRounds: 100,
  unaskedEvents: 10_000,
  botActions: 20_000,
} as const;

/** Of the link between two machines. */
export const LINK_LIMITS = {
  /** One message from each end. The host's first holds all the creatures, and the series so far. */
  guestBytes: 4096,
  hostBytes: 4 * 1024 * 1024,
  linesASecond: 500,
  silenceMs: 15_000,
  /** Those who have connected, and are not the guest. */
  callers: 16,
  /** More than the longest series has. */
  moments: 200,
} as const;

/** Of a campaign's file. What it may hold is in the content's schema. */
export const CAMPAIGN_LIMITS = {
  bytes: 512 * 1024,
  depth: 20,
  aliases: 100,
  /** Names and values, with all that its aliases stand for. */
  values: 40_000,
} as const;
