import { t } from '@burnwhy/messages';
import { CommandError, EXIT } from '../errors';
import { ownFolders } from '../machine/folders';
import { knownRepos, withLevels, type RepoSharing } from '../sharing/known-repos';
import { Terms } from '../sharing/terms';
import { tokenByApproval } from '../shipping/approval';
import { adoptPolicy } from '../shipping/policy-changes';
import { ServerClient } from '../shipping/server-client';
import { noteActivity } from '../state/activity';
import { cachedPolicy, checked, saveConnection, tokenTextSchema } from '../state/connection';
import { isShipperRunning } from '../state/lock';
import { print, printable } from '../terminal/output';
import { levelTable, teamLimits } from '../views/sharing-text';
import { announcePolicyChange, warnOfPlainHttp } from '../views/shipping-wording';

const hint = (command: string, effect: string): string => `  ${command.padEnd(48)}${effect}`;

export async function connect(url: string, options: { token?: string }): Promise<void> {
  await connectAndShowPlan(url, options.token);
  print(
    hint('burnwhy sync', t('ships it once')),
    hint('burnwhy service install', t('keeps shipping in the background')),
  );
}

/** `shipsUnasked` says that the person has agreed to the plan without seeing it. */
export async function connectAndShowPlan(
  url: string,
  token: string | undefined,
  { shipsUnasked = false } = {},
): Promise<void> {
  warnOfPlainHttp(url);
  const connection = { url, token: await tokenOf(url, token) };
  const answer = await new ServerClient(connection).fetchPolicy();
  if (answer.kind !== 'ok') {
    throw new CommandError(answer.word, answer.kind === 'refused' ? EXIT.usage : EXIT.undone);
  }
  const folders = ownFolders();
  const terms = Terms.load(folders, answer.value);
  const isKnown = cachedPolicy(folders)?.destination === answer.value.destination;
  if (!isKnown && !shipsUnasked && (await isShipperRunning(folders))) {
    throw new CommandError(
      t(
        'A shipper is running, and would send all history to {url} before you had seen what leaves. Stop it first, such as with "burnwhy service uninstall".',
        { url },
      ),
    );
  }
  const connected = t('Connected to {url} as {email}.', {
    url,
    email: printable(answer.value.email),
  });
  print(
    isKnown ? connected : `${connected} ${t('Nothing has been sent yet.')}`,
    ...teamLimits(terms.team),
    '',
    ...planOf(withLevels(knownRepos(folders), terms), terms),
    '',
    hint('burnwhy config set sharing off --repo PATTERN', t('keeps repositories back')),
    hint('burnwhy preview', t('shows exactly what would leave')),
  );
  // Last, since a shipper that is already running follows the saved connection.
  saveConnection(folders, connection);
  for (const change of adoptPolicy(folders, answer.value)) announcePolicyChange(change);
  noteActivity(folders, { problem: null });
}

function planOf(repos: readonly RepoSharing[], { choices }: Terms): string[] {
  if (repos.length > 0)
    return [t('This is what will be sent, history included:'), '', ...levelTable(repos)];
  return [
    t('No transcripts were found yet. Your default level is {level}.', { level: choices.level }),
  ];
}

async function tokenOf(url: string, given: string | undefined): Promise<string> {
  if (given) return checked('--token', tokenTextSchema, given);
  if (process.env.CI && !process.stdin.isTTY) {
    throw new CommandError(
      t(
        'A token is needed, since nobody can approve a code in CI. Pass --token or set BURNWHY_TOKEN.',
      ),
      EXIT.usage,
    );
  }
  return tokenByApproval(url, ({ code, page, minutes }) => {
    print(
      t('Open {page}\nand approve the code {code} within {minutes} minutes.', {
        page: printable(page),
        code: printable(code),
        minutes,
      }),
      '',
    );
  });
}
