import { CommanderError } from 'commander';
import { CommandError, EXIT, messageOf, systemCodeOf } from './errors';
import { settleLanguage } from './language';
import { settleHome } from './machine/home';
import { keepHeapSmall } from './machine/small-heap';
import { warn } from './terminal/output';

function report(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  if (!(error instanceof CommandError) && systemCodeOf(error) === null) throw error;
  warn(messageOf(error));
  return error instanceof CommandError ? error.exitCode : EXIT.undone;
}

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error) => {
  if (systemCodeOf(error) !== 'EPIPE') throw error;
  process.exit(EXIT.done);
});

const STAYS_RUNNING = ['run', 'service'];

try {
  if (STAYS_RUNNING.includes(process.argv[2] ?? '')) keepHeapSmall();
  await settleLanguage();
  settleHome();
  // Only now, since some modules ask for the home directory as they load.
  const { createProgram } = await import('./program');
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
