import { SHARING_LEVELS, type SharingLevel } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Argument, Option, type Command } from 'commander';
import type * as Settings from '../commands/config';
import { onDemand } from './on-demand';
import { SESSION } from './options';

const REPO = t('a pattern such as "github.com/acme/*", a remote\'s URL, or a checkout such as .');

const settings = (): Promise<typeof Settings> => import('../commands/config');

const setting = (name: string): Argument =>
  new Argument(name, t('the setting')).choices(['sharing']);

function changing(command: Command): Command {
  return command
    .option('--repo <pattern>', REPO)
    .option('--erase', t('erase what was sent beyond the new level, without asking'))
    .addOption(new Option('--keep', t('keep what was sent, without asking')).conflicts('erase'));
}

export function addSharingCommands(program: Command): void {
  const config = program.command('config').description(t('choose what leaves, per repository'));

  config
    .command('get')
    .description(t("show each repository's level, and why it has it"))
    .addArgument(setting('[key]'))
    .option('--repo <pattern>', REPO)
    .option('--json', t('print JSON'))
    .action(async (_: unknown, options: { repo?: string; json?: boolean }) =>
      (await settings()).getSharing(options),
    );

  changing(config.command('set'))
    .description(t('set the level of some repositories, or the default'))
    .addArgument(setting('<key>'))
    .addArgument(new Argument('<level>', t('what may leave')).choices(SHARING_LEVELS))
    .action(async (_: unknown, level: SharingLevel, options: Settings.ChangeOptions) =>
      (await settings()).setSharing(level, options),
    );

  changing(config.command('unset'))
    .description(t("remove a pattern's level, or return the default to metadata"))
    .addArgument(setting('<key>'))
    .action(async (_: unknown, options: Settings.ChangeOptions) =>
      (await settings()).setSharing(undefined, options),
    );

  program
    .command('erase')
    .description(t('erase from the server what was sent beyond the present levels'))
    .option('--repo <pattern>', REPO)
    .option('--yes', t('do not ask'))
    .action(onDemand(() => import('../commands/erase'), 'erase'));

  program
    .command('share')
    .description(t("send one session's redacted text, and print a link for the team"))
    .argument('<session>', SESSION)
    .option('--preview', t('print what would be sent, and send nothing'))
    .option('--json', t('print JSON'))
    .action(onDemand(() => import('../commands/share'), 'share'));

  program
    .command('unshare')
    .description(t('take a shared session back'))
    .argument('<session>', SESSION)
    .action(onDemand(() => import('../commands/unshare'), 'unshare'));
}
