/** A mistake in what the user typed or handed over, as opposed to a failure of the program. */
export class InputError extends Error {
  /** A message for each mistake, where several were found in one go. */
  readonly causes: readonly string[];

  constructor(...causes: readonly string[]) {
    super(causes.join('\n'));
    this.causes = causes;
  }
}
