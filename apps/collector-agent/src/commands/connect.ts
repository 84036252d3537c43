import { CommandError, EXIT } from '../errors';
import { ownFolders } from '../machine/folders';
import { knownRepos, withLevels, type RepoSharing } from '../sharing/known-repos';
import { Terms } from '../sharing/terms';
import { tokenByApproval } from '../shipping/approval';
import { adoptPolicy } from '../shipping/policy-changes';
import { ServerClient } from '../shipping/server-client';
import { noteActivity } from '../state/activity';
import { cachedPolicy, checked, saveConnection, tokenTextSchema } from '../state/connection';
import { print, printable } from '../terminal/output';
import { levelTable, teamLimits } from '../views/sharing-text';
import { announcePolicyChange, warnOfPlainHttp } from '../views/shipping-wording';

export async function connect(url: string, options: { token?: string }): Promise<void> {
  await connectAndShowPlan(url, options.token);
  print(
    '  burnwhy sync                                    ships it once',
    '  burnwhy service install                         keeps shipping in the background',
  );
}

export async function connectAndShowPlan(url: string, token: string | undefined): Promise<void> {
  warnOfPlainHttp(url);
  const connection = { url, token: await tokenOf(url, token) };
  const answer = await new ServerClient(connection).fetchPolicy();
  if (answer.kind !== 'ok') {
    throw new CommandError(answer.message, answer.kind === 'refused' ? EXIT.usage : EXIT.undone);
  }
  const folders = ownFolders();
  const terms = Terms.load(folders, answer.value);
  const isKnown = cachedPolicy(folders)?.destination === answer.value.destination;
  const connected = `Connected to ${url} as ${printable(answer.value.email)}.`;
  print(
    isKnown ? connected : `${connected} Nothing has been sent yet.`,
    ...teamLimits(terms.team),
    '',
    ...planOf(withLevels(knownRepos(folders), terms), terms),
    '',
    '  burnwhy config set sharing off --repo PATTERN   keeps repositories back',
    '  burnwhy preview                                 shows exactly what would leave',
  );
  // Last, since a shipper that is already running follows the saved connection.
  saveConnection(folders, connection);
  for (const change of adoptPolicy(folders, answer.value)) announcePolicyChange(change);
  noteActivity(folders, { problem: null });
}

function planOf(repos: readonly RepoSharing[], { choices }: Terms): string[] {
  if (repos.length > 0)
    return ['This is what will be sent, history included:', '', ...levelTable(repos)];
  return [`No transcripts were found yet. Your default level is ${choices.level}.`];
}

async function tokenOf(url: string, given: string | undefined): Promise<string> {
  if (given) return checked('--token', tokenTextSchema, given);
  if (process.env.CI && !process.stdin.isTTY) {
    throw new CommandError(
      'A token is needed, since nobody can approve a code in CI. Pass --token or set BURNWHY_TOKEN.',
      EXIT.usage,
    );
  }
  return tokenByApproval(url, ({ code, page, minutes }) => {
    print(
      `Open ${printable(page)}`,
      `and approve the code ${printable(code)} within ${minutes} minutes.`,
      '',
    );
  });
}
