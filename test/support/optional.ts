/* eslint-disable jest/no-export, jest/valid-title, jest/valid-describe-callback, jest/expect-expect, jest/no-disabled-tests
   -- This file declares suites for others, which these rules mistake for a test file. */
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runContext } from './run-context';

type Describe = (name: string, suite: () => void) => void;

const skipsFile = (): string => join(runContext().scratchRoot, 'skipped.txt');

/** A `describe` for suites that need something a contributor may lack. CI must lack nothing. */
export function describeWith(need: string, present: boolean): Describe {
  return (name, suite) => {
    if (present) {
      describe(name, suite);
    } else if (process.env.CI) {
      test(name, () => {
        throw new Error(`This needs ${need}, and nothing may be skipped when CI is set.`);
      });
    } else {
      appendFileSync(skipsFile(), `  ${name}: needs ${need}\n`);
      describe.skip(name, suite);
    }
  };
}

export function reportSkips(): void {
  if (!existsSync(skipsFile())) return;
  console.error(`\nSKIPPED on this machine:\n${readFileSync(skipsFile(), 'utf8')}`);
}
