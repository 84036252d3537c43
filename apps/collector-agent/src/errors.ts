export const EXIT = { done: 0, undone: 1, usage: 2 } as const;

/** Words its text anew at each call, so that what was shown can also be stored in English. */
export type Wording = () => string;

/** A failure that the person can act on. It is shown as its message alone, without a stack. */
export class CommandError extends Error {
  readonly word: Wording;

  /** Whatever can hold up shipping gives a `Wording`, since `status` keeps the last such error. */
  constructor(
    message: string | Wording,
    readonly exitCode: number = EXIT.undone,
  ) {
    const word = typeof message === 'string' ? () => message : message;
    super(word());
    this.word = word;
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof CommandError) return error.word();
  return error instanceof Error ? error.message : String(error);
}

/** The code of an error that the operating system raised, such as `ENOENT`. */
export function systemCodeOf(error: unknown): string | null {
  const { code, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  return syscall && code ? code : null;
}
