import { resolve } from 'node:path';
import { STANDARD_SPECIES } from '../../arena/creature';
import type { Species } from '../../arena/species';
import { InputError } from '../../core/input-error';
import { LIMITS } from '../../core/limits';
import { readCreatureFiles } from '../../import/creature-table';
import type { Warn } from '../../import/findings';
import { readUpTo } from '../../storage/read-file';
import { freshSeed } from '../../storage/seeds';
import type { Navigation } from './navigation';
import type { SettingsActions } from './settings';
import type { Enrolment, Store } from './state';

/** For entering the teams of a tournament or a league, and for the creatures that they can be made of. */
export interface SetupActions {
  readonly setUp: (enrolment?: Partial<Enrolment>) => void;
  readonly enrol: (changes: Partial<Enrolment>) => void;
  readonly unenrol: () => void;
  /** The seed to start with. Esc leads back to the set-up, whose next start should be another game. */
  readonly spendSeed: () => string;
  /** Loads a creature file for this run only. */
  readonly borrowCreatures: (file: string, warn: Warn) => void;
  /** Loads one and remembers where it is. */
  readonly adoptCreatures: (file: string, warn: Warn) => void;
  /** Reads the remembered file again, since it may have been edited. Borrowed creatures stay. */
  readonly recallCreatures: () => void;
  readonly forgetCreatures: () => void;
}

export function setupActions(
  { getState, setState }: Store,
  { enter, back, notify, changeSettings }: Navigation & SettingsActions,
): SetupActions {
  let adopted: readonly Species[] | undefined;
  const borrowCreatures = (file: string, warn: Warn): void =>
    setState({ species: readCreatureFiles([file], (each) => readUpTo(each, LIMITS.tableBytes), warn) });

  const recallCreatures = (): void => {
    const { species, settings } = getState();
    const [file] = settings.creatures;
    if (file === undefined || (species !== STANDARD_SPECIES && species !== adopted)) return;
    try {
      borrowCreatures(file, () => undefined);
      adopted = getState().species;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notify('Your creature file no longer loads. "Your creatures" in Odds says why.');
    }
  };
  return {
    setUp(enrolment) {
      enter({ screen: 'setup' });
      setState({ enrolment: { seed: freshSeed(), squads: [], ...enrolment } });
      // Teams that are given are made of the creatures as they were.
      if (!enrolment?.squads) recallCreatures();
    },
    enrol(changes) {
      const previous = { ...getState().enrolment, startsAtOnce: false };
      setState({ enrolment: { ...previous, ...changes, previous } });
    },
    unenrol() {
      const { previous, seed, isLeague } = getState().enrolment;
      // The way back may lead through an earlier set-up, which then starts over.
      setState({ enrolment: { isLeague, squads: [], ...previous, seed } });
      if (!previous) back();
    },
    spendSeed() {
      const { enrolment } = getState();
      setState({ enrolment: { ...enrolment, seed: freshSeed(), startsAtOnce: false } });
      return enrolment.seed;
    },
    borrowCreatures,
    adoptCreatures(file, warn) {
      borrowCreatures(file, warn);
      adopted = getState().species;
      changeSettings({ creatures: [resolve(file)] });
    },
    recallCreatures,
    forgetCreatures() {
      setState({ species: STANDARD_SPECIES });
      changeSettings({ creatures: [] });
    },
  };
}
