import {
  type CustomRule,
  ensure,
  type Policy,
  sentences,
  type SharingLevel,
  type TeamSharing,
  teamSharingSchema,
} from '@burnwhy/contract';
import { inEnglish, t } from '@burnwhy/messages';
import {
  decideLevel,
  lowerOf,
  RedactionPatternError,
  Redactor,
  type Decision,
  type RepoCount,
  type Sharing,
  type SharingChoices,
} from '@burnwhy/privacy';
import { CommandError } from '../errors';
import type { Folders } from '../machine/folders';
import { digestOf, patternsDigest, type ReadingTerms } from '../sources/progress';
import { cachedPolicy, readConnection } from '../state/connection';
import { Holdings, type Holding } from '../state/holdings';
import { readReceipt } from '../state/receipt';
import {
  levelFromEnvironment,
  readSharingConfig,
  type SavedShare,
  type SharingConfig,
} from '../state/sharing-config';

/** What may leave this machine: the person's choices, within the team's limits. */
export class Terms implements ReadingTerms {
  readonly team: TeamSharing;
  /** The team's, and never a local file's: what leaves is what the policy shows. */
  readonly customRules: readonly CustomRule[];
  readonly shares: readonly SavedShare[];
  private readonly decisions = new Map<string | null, Decision>();

  constructor(
    readonly config: SharingConfig,
    readonly policy: Policy | null,
    readonly holdings: readonly Holding[] = [],
    readonly choices: SharingChoices = choicesOf(config),
    /** A new one is begun when the server has lost data, which has everything read again. */
    readonly receiptBook: string | null = null,
  ) {
    this.team = policy?.sharing ?? teamSharingSchema.parse({});
    this.customRules = policy?.rules.custom ?? [];
    this.shares = config.shares.filter(({ destination }) => destination === policy?.destination);
  }

  /** Without a policy, it takes the last that was fetched. */
  static load(folders: Folders, policy = readConnection(folders) && cachedPolicy(folders)): Terms {
    const holdings = policy ? new Holdings(folders, policy.destination).read() : [];
    const config = readSharingConfig(folders);
    const book = readReceipt(folders)?.receipt.book;
    return new Terms(config, policy, holdings, choicesOf(config), book);
  }

  decide(repo: string | null): Decision {
    return ensure(this.decisions, repo, () => decideLevel(repo, this.choices, this.team));
  }

  levelOf(repo: string | null): SharingLevel {
    return this.decide(repo).level;
  }

  /** Work outside any repository is off as soon as anything is. */
  get withholdsAny(): boolean {
    return this.levelOf(null) === 'off';
  }

  /** `sharedSession` is the key of one that is being shared by hand. */
  sharingOn(home: string, sharedSession?: string): Sharing {
    return {
      levelOf: (repo) => this.levelOf(repo),
      sharedSession,
      redactor: this.redactorOn(home),
    };
  }

  digestFor(repos: readonly RepoCount[]): string {
    const names = repos.length > 0 ? repos.map(({ repo }) => repo) : [null];
    const erasuresOf = (name: string | null): number =>
      this.holdings.find(({ repo }) => repo === name)?.erasures ?? 0;
    const levels = names.map((name) => [name, this.levelOf(name), erasuresOf(name)]);
    return digestOf([patternsDigest(this.customRules), this.team.redact, levels, this.receiptBook]);
  }

  private redactorOn(home: string): Redactor {
    try {
      return inEnglish(() => new Redactor(this.team.redact, home));
    } catch (error) {
      if (!(error instanceof RedactionPatternError)) throw error;
      throw new CommandError(() =>
        sentences(error.message, t('Nothing is sent until an admin corrects it.')),
      );
    }
  }
}

/** The environment can stand in for a saved level, but never raises one. */
function choicesOf({ level: saved, repos }: SharingConfig): SharingChoices {
  const given = levelFromEnvironment();
  const level = saved && given ? lowerOf(saved, given) : (saved ?? given ?? 'metadata');
  return { level, repos };
}
