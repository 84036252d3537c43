/** The launcher cannot go on. The message is all that a person needs to see. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}
