import type { IngestAck, SourceChunk } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { lowerOf } from '@burnwhy/privacy';
import { isDeepStrictEqual } from 'node:util';
import { CommandError } from '../errors';
import type { Folders } from '../machine/folders';
import { readFurtherHomes, type FurtherHome } from '../machine/further-homes';
import { Terms } from '../sharing/terms';
import { noteActivity, noteProblem } from '../state/activity';
import type { Connection } from '../state/connection';
import { Holdings } from '../state/holdings';
import { quarantine } from '../state/quarantine';
import { beginReceiptBook, keepReceipt, readReceipt } from '../state/receipt';
import { logBatch } from '../state/sent-log';
import { readSharingConfig } from '../state/sharing-config';
import { bodyOf, countsOf, reposOf } from './batches';
import { deliver, type Rejection } from './deliver';
import { adoptPolicy } from './policy-changes';
import { persist, required, type Patience } from './retry';
import { ServerClient, type Answer } from './server-client';

/** What was read under the old settings must not be sent. */
export class SettingsChanged extends CommandError {
  constructor(message = t('The sharing settings changed while sending. Run the command again.')) {
    super(message);
  }
}

export function refuseIfPaused(folders: Folders): void {
  if (!readSharingConfig(folders).paused) return;
  throw new CommandError(t('Shipping is paused, so nothing is sent. "burnwhy resume" ends that.'));
}

/** The only way out for a batch. It holds each to the settings of the moment, and logs it. */
export class Courier {
  /** What the server took and did not keep. */
  readonly discarded = { records: 0, texts: 0 };

  private constructor(
    private readonly folders: Folders,
    readonly client: ServerClient,
    private readonly patience: Patience,
    private readonly homes: readonly FurtherHome[],
    readonly destination: string,
    readonly terms: Terms,
    /** How the policy differs from the one fetched before it. */
    readonly policyChanges: readonly string[],
    /** The server lacks what it had acknowledged, so no checkpoint holds any more. */
    readonly hasLostData: boolean,
  ) {}

  /** Fetches the policy, which also tells whose checkpoints apply. */
  static async open(folders: Folders, connection: Connection, given: Patience): Promise<Courier> {
    const patience: Patience = {
      ...given,
      onRetry: (failure) => {
        noteProblem(folders, failure.word);
        given.onRetry(failure);
      },
    };
    // Before the wait for the policy: the caller may have listed its sources already.
    const { homes } = readFurtherHomes(folders);
    const client = new ServerClient(connection, patience.stop);
    const saved = readReceipt(folders);
    const receipt = saved && saved.receipt.number > 0 ? saved.receipt : undefined;
    const answer = await persist(() => client.fetchPolicy(undefined, receipt), patience);
    const { resend, ...policy } = required(answer);
    const isKnown = saved?.destination === policy.destination;
    if (resend || !isKnown) beginReceiptBook(folders, policy.destination);
    const changes = adoptPolicy(folders, policy);
    noteActivity(folders, { problem: null });
    const terms = Terms.load(folders, policy);
    const hasLostData = isKnown && resend === true;
    const { destination } = policy;
    return new Courier(folders, client, patience, homes, destination, terms, changes, hasLostData);
  }

  async carry(chunks: SourceChunk[]): Promise<Rejection[]> {
    const rejections = await deliver((part) => this.send(part), chunks);
    quarantine(this.folders, rejections);
    noteActivity(this.folders, { lastShippedAt: new Date().toISOString(), problem: null });
    return rejections;
  }

  private async send(chunks: SourceChunk[]): Promise<Answer<IngestAck>> {
    const body = bodyOf(chunks, readReceipt(this.folders)?.receipt);
    if (!body)
      return { kind: 'too-large', word: () => t('The batch is larger than a server accepts.') };
    const repos = reposOf(chunks);
    const answers: (Answer<IngestAck> | null)[] = [];
    const attempt = async (): Promise<Answer<IngestAck>> => {
      this.checkSettings();
      this.noteHoldings(repos);
      answers.unshift(null);
      return (answers[0] = await this.client.ingest(body));
    };

    try {
      const answer = await persist(attempt, this.patience);
      if (answer.kind === 'ok') this.noteAcknowledgement(answer.value);
      return answer;
    } finally {
      if (answers.length > 0) {
        // Again, in case an erasure overtook the batch.
        this.noteHoldings(repos);
        const { sessions, records, texts } = countsOf(chunks);
        logBatch(this.folders, {
          at: new Date().toISOString(),
          server: this.client.url,
          acknowledged: answers[0]?.kind === 'ok',
          repos,
          sessions,
          records,
          texts,
          bytes: body.length,
        });
      }
    }
  }

  private noteAcknowledgement({ discarded, receipt, resend }: IngestAck): void {
    if (resend) {
      beginReceiptBook(this.folders, this.destination);
      throw new SettingsChanged(
        t('The server lost data while this was sent. Run the command again.'),
      );
    }
    if (receipt) keepReceipt(this.folders, receipt);
    this.discarded.records += discarded?.records ?? 0;
    this.discarded.texts += discarded?.texts ?? 0;
  }

  private checkSettings(): void {
    const config = readSharingConfig(this.folders);
    if (config.paused || !isDeepStrictEqual(config, this.terms.config)) throw new SettingsChanged();
    const { homes } = readFurtherHomes(this.folders);
    if (!isDeepStrictEqual(homes, this.homes)) throw new SettingsChanged();
  }

  /** A session shared by hand is no excess over its repository's level. */
  private noteHoldings(repos: ReturnType<typeof reposOf>): void {
    new Holdings(this.folders, this.destination).noteSent(
      repos.map(({ repo, level }) => ({ repo, level: lowerOf(level, this.terms.levelOf(repo)) })),
    );
  }
}
