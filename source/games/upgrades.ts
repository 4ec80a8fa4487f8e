/** The format of the run files that this build writes. */
export const VERSION = 2;

/** For each old version in which a game's records differ, the step from it to the next. */
export type Upgrades<Stored> = Readonly<Partial<Record<number, (stored: Stored) => Stored>>>;

export function upgraded<Stored>(stored: Stored, version: number, upgrades: Upgrades<Stored>): Stored {
  if (version >= VERSION) return stored;
  return upgraded(upgrades[version]?.(stored) ?? stored, version + 1, upgrades);
}
