import type { Species } from '../arena/species';
import type { Recording } from '../storage/recording';
import type { Run } from '../storage/run';
import type { Enrolment } from './store/state';

/** What the command line asks the full-screen application to open on. With nothing, the title menu. */
export interface Launch {
  readonly save: boolean;
  readonly species?: readonly Species[];
  readonly run?: Run;
  readonly recording?: Recording;
  readonly setup?: Partial<Enrolment>;
  readonly history?: boolean;
}
