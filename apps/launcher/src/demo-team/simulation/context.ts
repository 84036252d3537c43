import type { Random } from '../random';
import { MINUTE } from '../time';
import type { Usage } from './events';

/** The part of the harness's prompt that other sessions often keep in the cache. */
const SHARED_PART = 0.4;

/** The tokens that a thread sends with each request, and how many of them the cache holds. */
export class Context {
  private tokens: number;
  private cached = 0;
  private expiresAt = 0;
  private readonly startup: number;
  private readonly shared: number;

  constructor(
    private readonly options: { harnessTokens: number; instructions: string; cacheMinutes: number },
    private readonly random: Random,
  ) {
    this.startup = options.harnessTokens + this.tokensIn(options.instructions);
    this.shared = Math.round(options.harnessTokens * SHARED_PART);
    this.tokens = this.startup;
  }

  get size(): number {
    return this.tokens;
  }

  add(text: string): void {
    this.tokens += this.tokensIn(text);
  }

  compact(summary: string): void {
    this.tokens = this.startup + this.tokensIn(summary);
    this.cached = this.shared;
  }

  /** Bills one request, whose output then joins the context. */
  request(at: number, written: string, thinking: number): Usage {
    if (at > this.expiresAt) this.cached = this.random.chance(0.6) ? this.shared : 0;
    const uncached = this.random.between(1, 6);
    const usage = {
      cacheRead: this.cached,
      cacheWrite: this.tokens - this.cached - uncached,
      uncached,
      output: this.tokensIn(written) + thinking,
      thinking,
    };
    this.cached = this.tokens - uncached;
    this.expiresAt = at + this.options.cacheMinutes * MINUTE;
    this.tokens += usage.output;
    return usage;
  }

  /** Some 2.5 to 3 characters a token, and a few tokens that frame the message. */
  private tokensIn(text: string): number {
    return 8 + Math.round((text.length * 100) / this.random.between(250, 300));
  }
}
