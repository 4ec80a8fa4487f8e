/** A mistake in what the user typed or handed over, as opposed to a failure of the program. */
export class InputError extends Error {}
