import { counted, daySchema, type Period } from '@burnwhy/contract';
import type { Command } from 'commander';
import type { Surroundings } from '../config/config';
import { UsageError } from '../config/usage-error';
import type { Backfill } from '../spans/backfill';
import { otlpSettingsOf } from '../spans/otlp/settings';
import { exportIsOff } from '../spans/receiver';
import { parsedBy } from './options';
import { withServices } from './with-services';

interface ExportOptions extends Period {
  again?: true;
  json?: true;
}

async function exportSpans(backfill: Backfill, options: ExportOptions): Promise<void> {
  const { from, to, again = false, json } = options;
  const result = await backfill.run({
    from,
    to,
    again,
    onRetry: ({ message }, waitMs) =>
      console.error(`Trying again in ${counted(Math.ceil(waitMs / 1000), 'second')}. ${message}`),
  });
  const { sent, sessions, rejected, error } = result;

  if (json) console.log(JSON.stringify(result));
  else if (sent > 0)
    console.log(`Sent ${counted(sent, 'span')} of ${counted(sessions, 'session')}.`);
  else if (!error && rejected === 0)
    console.log('These days have no span that is still to be sent there.');

  if (error) throw new Error(`Some spans are unsent; run this again to go on. ${error}`);
  if (rejected > 0) throw new Error(`The receiver rejected ${counted(rejected, 'span')}.`);
}

export function addExportCommand(program: Command, surroundings: Surroundings): void {
  program
    .command('export')
    .description('send the spans of past days to OTEL_EXPORTER_OTLP_ENDPOINT')
    .requiredOption('--from <day>', "the first day, in the team's time zone", parsedBy(daySchema))
    .requiredOption('--to <day>', 'the last day', parsedBy(daySchema))
    .option('--again', 'also send what this receiver has already had, under the same ids')
    .option('--json', 'print the counts as JSON')
    .action(async (options: ExportOptions) => {
      if (options.to < options.from) throw new UsageError('--to must not be before --from.');
      if (!otlpSettingsOf(surroundings.env)) throw new UsageError(exportIsOff());
      // Loaded only here, so that other commands start no slower.
      const { Backfill } = await import('../spans/backfill');
      const { SpansModule } = await import('../spans/spans.module');
      await withServices(surroundings, (services) => exportSpans(services.get(Backfill), options), [
        SpansModule,
      ]);
    });
}
