/** Lets a few tasks run at once, and a bounded number wait in the order of their arrival. */
export class Lane {
  private running = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly limits: { running: number; waiting: number }) {}

  get isIdle(): boolean {
    return this.running === 0;
  }

  /** The caller must then turn its task away. */
  get isFull(): boolean {
    return this.waiting.length >= this.limits.waiting;
  }

  async run<Result>(task: () => Promise<Result>): Promise<Result> {
    if (this.running < this.limits.running) this.running++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await task();
    } finally {
      // The place is handed on, so that no newcomer can take it in between.
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }
}
