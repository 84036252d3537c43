import { Command, CommanderError } from 'commander';
import packageJson from '../../../../package.json' with { type: 'json' };
import type { Surroundings } from '../config/config';
import { UsageError } from '../config/usage-error';
import { EmbeddedPostgresError } from '../embedded-postgres';
import { messageOf } from '../logging/log';
import { addBackupCommands } from './backup.commands';
import { addExportCommand } from './export.command';
import { addPeopleCommands, addServiceAccountCommands } from './people.commands';
import { addServeCommands } from './serve.commands';
import { addSignInCommands } from './sign-in.commands';
import { addTokenCommands } from './token.commands';

const ENVIRONMENT_HELP = `
Environment:
  PORT, HOST              where to listen (4180, 127.0.0.1)
  BURNWHY_URL             the address at which people reach the server
  DATABASE_URL            your PostgreSQL; without it, Burnwhy runs its own
  BURNWHY_DATA_DIR        where Burnwhy's own PostgreSQL keeps its data
  REDIS_URL               Redis for the queue; without it, PostgreSQL serves
  BURNWHY_SECRET          signs cookies; without it, one is kept in the database
  BURNWHY_TRUSTED_PROXIES the proxies whose X-Forwarded-For is believed
  BURNWHY_OIDC_ISSUER     turns single sign-on on; see docs/accounts.md
  BURNWHY_PASSWORDS       false to allow only single sign-on
  BURNWHY_PRICE_REFRESH   true to fetch model prices daily
  BURNWHY_PRICE_FEED_URL  where to fetch them from
  BURNWHY_METRICS_TOKEN   turns /metrics on, and is its bearer token
  OTEL_EXPORTER_OTLP_*    where to send spans; export is off without an ENDPOINT
  LOG_LEVEL               debug, info (the default), warn, error or silent`;

/** Returns the exit status: 0 done, 1 failed, 2 wrong usage or configuration. */
export async function runProgram(argv: string[], surroundings: Surroundings): Promise<number> {
  const program = new Command('burnwhy-server')
    .description("Collects a team's coding-agent sessions, and serves the dashboard.")
    .version(packageJson.version)
    .addHelpText('after', ENVIRONMENT_HELP)
    .exitOverride();
  addServeCommands(program, surroundings);
  addTokenCommands(program, surroundings);
  addSignInCommands(program, surroundings);
  addPeopleCommands(program, surroundings);
  addServiceAccountCommands(program, surroundings);
  addExportCommand(program, surroundings);
  addBackupCommands(program, surroundings);

  try {
    await program.parseAsync(argv);
    return 0;
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    console.error(`error: ${messageOf(error)}`);
    return error instanceof UsageError || error instanceof EmbeddedPostgresError ? 2 : 1;
  }
}
