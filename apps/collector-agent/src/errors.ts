export const EXIT = { done: 0, undone: 1, usage: 2 } as const;

/** A failure that the person can act on. It is shown as its message alone, without a stack. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.undone,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code of an error that the operating system raised, such as `ENOENT`. */
export function systemCodeOf(error: unknown): string | null {
  const { code, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  return syscall && code ? code : null;
}
