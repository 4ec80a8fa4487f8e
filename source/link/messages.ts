// All that the two ends of a link say to each other, a line of JSON each.

import * as z from 'zod/mini';
import manifest from '../../package.json' with { type: 'json' };
import { LIMITS, LINK_LIMITS } from '../core/limits';
import { shortText } from '../core/schemas';
import { isLongerThan } from '../import/values';

/** The guest plays the whole series through again, so both ends need the same rules. */
export const RELEASE = manifest.version;

const release = z.string().check(z.regex(/^[\w.+-]{1,30}$/));
const name = z.string().check(z.refine((text) => !isLongerThan(text, LIMITS.nameLength)));

/** `join` and `refused` must stay readable to every release, so that two can tell that they differ. */
export const guestMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join'), release, secret: shortText, name: z.optional(name) }),
  z.object({ type: z.literal('move'), command: shortText }),
  z.object({ type: z.literal('stored') }),
]);

export const hostMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('refused'), why: z.enum(['secret', 'release', 'taken']), release }),
  z.object({
    type: z.literal('moments'),
    /** As in a run file, and checked by its reader. The first of a connection begin at the start of the series. */
    records: z.array(z.unknown()).check(z.minLength(1), z.maxLength(LINK_LIMITS.moments)),
    /** Only with the last moment: the first record with its seed and dice, and every command since. */
    revealed: z.optional(
      z.object({
        opening: z.unknown(),
        commands: z.array(shortText).check(z.maxLength(LINK_LIMITS.moments)),
      }),
    ),
  }),
]);

export type GuestMessage = z.infer<typeof guestMessage>;
export type HostMessage = z.infer<typeof hostMessage>;
export type Refusal = Extract<HostMessage, { type: 'refused' }>;
export type Moments = Extract<HostMessage, { type: 'moments' }>;
