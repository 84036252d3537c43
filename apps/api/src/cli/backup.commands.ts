import type { Command } from 'commander';
import { loadConfig, type Surroundings } from '../config/config';

export function addBackupCommands(program: Command, surroundings: Surroundings): void {
  program
    .command('backup')
    .description('write the whole database to a file, also while the server runs')
    .argument('<file>', 'where to write, or - for standard output')
    .action(async (file: string) =>
      (await import('../backup/commands')).backupCommand(file, loadConfig(surroundings)),
    );

  program
    .command('restore')
    .description('fill an empty database, embedded or your own, from a backup')
    .argument('<file>', 'a backup, or - for standard input')
    .action(async (file: string) =>
      (await import('../backup/commands')).restoreCommand(file, loadConfig(surroundings)),
    );
}
