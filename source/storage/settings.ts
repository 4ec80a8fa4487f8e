export interface Settings {
  readonly motion: 'full' | 'fast' | 'off';
  readonly pictures: boolean;
  readonly mouse: boolean;
  /** The keys that the player has chosen, by command: one for each of its meanings. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
}

export const DEFAULT_SETTINGS: Settings = { motion: 'full', pictures: true, mouse: true, keys: {} };
