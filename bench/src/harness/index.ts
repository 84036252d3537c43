import type { Figure } from './figure';
import type { Input } from './input';
import type { Scope } from './scope';

export { cleanEnv, type Child, type Env, type Measured, type Usage } from './child';
export { createDatabase, databaseBytes, execute } from './database';
export { formatDuration, megabytes, type Figure } from './figure';
export { Laptop } from './laptop';
export { medianOf, timed } from './repeat';
export { Server } from './server';
export type { Input, Scope };

export interface Bench {
  input: Input;
  /** Closed when the case ends. */
  scope: Scope;
  report: (figure: Figure) => void;
}

/** Throws if what it measures gives a wrong answer. */
export type Case = (bench: Bench) => Promise<void>;
