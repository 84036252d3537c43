import { t } from '@burnwhy/messages';
import { Option, type Command } from 'commander';
import { serverUrlSchema } from '../state/connection';
import { onDemand } from './on-demand';
import { parsedBy } from './options';

export function addSetupCommands(program: Command): void {
  program
    .command('setup')
    .description(
      t('connect, find further homes, install the hook and the service, and check it all'),
    )
    .argument('<url>', t("the server's address"), parsedBy(serverUrlSchema))
    .addOption(
      new Option(
        '--token <token>',
        t('a ship token, instead of approving a code in the browser'),
      ).env('BURNWHY_TOKEN'),
    )
    .option('--yes', t('do not ask, as when there is no terminal'))
    .option('--no-homes', t('do not look for further homes'))
    .option('--no-hook', t("do not install an agent's hook"))
    .option('--no-service', t('do not install the service'))
    .action(onDemand(() => import('../setup/setup'), 'setup'));

  addServiceCommands(program.command('service').description(t('keep shipping in the background')));
  addHomeCommands(
    program.command('homes').description(t('read further homes, or a second folder of an agent')),
  );

  program
    .command('update')
    .description(t('install the shipper that the server offers'))
    .argument('[url]', t('instead of the connected server'), parsedBy(serverUrlSchema))
    .action(onDemand(() => import('../setup/update'), 'update'));
}

function addServiceCommands(service: Command): void {
  service
    .command('install')
    .description(t("ship now and after each login, with this shell's folders and proxies"))
    .action(onDemand(() => import('../service/commands'), 'installService'));

  service
    .command('uninstall')
    .description(t('stop and remove the service'))
    .action(onDemand(() => import('../service/commands'), 'uninstallService'));

  service
    .command('status')
    .description(t('show whether it runs, and the end of its log; exits with 1 if it does not run'))
    .option('--json', t('print JSON'))
    .action(onDemand(() => import('../service/commands'), 'serviceStatus'));

  // Installed services name this command, so it must stay as it is.
  service
    .command('run', { hidden: true })
    .argument('<settings>')
    .action(onDemand(() => import('../service/run-service'), 'runService'));
}

function addHomeCommands(homes: Command): void {
  homes
    .command('list', { isDefault: true })
    .description(t('list what is read besides your own home'))
    .option('--json', t('print JSON'))
    .action(onDemand(() => import('../setup/homes'), 'listHomes'));

  homes
    .command('add')
    .description(t('read it from now on, for shipping and for reports'))
    .argument('<path>', t('a home directory'))
    .option('--agent <id>', t("the path is this agent's folder instead, such as ~/.claude-work"))
    .action(onDemand(() => import('../setup/homes'), 'addHome'));

  homes
    .command('remove')
    .description(t('stop reading it, and keep setup from adding it'))
    .argument('<path>')
    .action(onDemand(() => import('../setup/homes'), 'removeHome'));
}
