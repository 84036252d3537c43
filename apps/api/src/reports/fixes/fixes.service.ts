import {
  type AppliedFix,
  type FixList,
  mergedRepo,
  type NewFix,
  NO_REPO,
  type Page,
  type RepoMerge,
  type SavingKind,
} from '@burnwhy/contract';
import { effectPeriods } from '@burnwhy/costs';
import { t } from '@burnwhy/messages';
import {
  BadRequestException,
  ConflictException,
  ForbiddenException,
  Injectable,
  NotFoundException,
} from '@nestjs/common';
import { z } from 'zod';
import type { Person } from '../../people/person';
import { SettingsService } from '../../settings/settings.service';
import { CausesService } from '../causes/causes.service';
import { FixesRepository, type StoredFix } from './fixes.repository';

/** A fix that worked leaves the list of savings, so it cannot take its title from there. */
const TITLES: Record<SavingKind, (name: string | null) => string> = {
  'cache-lifetime': () => t('Kept the prompt cache for an hour'),
  'tool-output': (tool) => t('Capped {tool} results', { tool: tool ?? 'tool' }),
  instructions: (repo) =>
    repo
      ? t('Trimmed the always-on instructions in {repo}', { repo })
      : t('Trimmed the always-on instructions'),
  compaction: () => t('Compacted earlier'),
  model: (model) => t('Moved short tasks off {model}', { model: model ?? t('a dear model') }),
};

export function fixTitle({ kind, name }: Pick<NewFix, 'kind' | 'name'>): string {
  return TITLES[kind](name);
}

/** Facts carry the name that a repository has been merged into since its fix was marked. */
export function afterMerges<Fix extends NewFix>(fix: Fix, merges: readonly RepoMerge[]): Fix {
  if (fix.repo === null || fix.repo === NO_REPO) return fix;
  const repo = mergedRepo(merges, fix.repo);
  return { ...fix, repo, name: fix.kind === 'instructions' ? repo : fix.name };
}

/** A name that no saving of its kind can have would measure the wrong thing. */
function nameFault({ kind, name }: NewFix): string | null {
  if (kind === 'instructions') return null;
  const needsName = kind === 'tool-output' || kind === 'model';
  if (needsName === (name !== null)) return null;
  return needsName
    ? t('name: must not be null for {kind}', { kind })
    : t('name: must be null for {kind}', { kind });
}

@Injectable()
export class FixesService {
  constructor(
    private readonly fixes: FixesRepository,
    private readonly causes: CausesService,
    private readonly settings: SettingsService,
  ) {}

  async list(viewer: Person, page: Page): Promise<FixList> {
    const stored = await this.fixes.list(viewer, page);
    const fixes: AppliedFix[] = [];
    // In turn, or a long list would take every connection from ingest.
    for (const fix of stored.fixes) fixes.push(await this.measured(fix));
    return { fixes, total: stored.total };
  }

  async mark(person: Person, fix: NewFix): Promise<AppliedFix> {
    const { today } = await this.settings.today();
    const fault =
      fix.appliedOn > today ? t('appliedOn: must not be after {today}', { today }) : nameFault(fix);
    if (fault) throw new BadRequestException(fault);

    // Instructions belong to one repository, and can have an effect only there.
    const repo = fix.kind === 'instructions' ? (fix.name ?? NO_REPO) : fix.repo;
    const stored = await this.fixes.add(person, { ...fix, repo });
    if (!stored)
      throw new ConflictException(t('This fix is already marked as applied on that day.'));
    return this.measured(stored);
  }

  async undo(person: Person, id: string): Promise<void> {
    const fix = z.uuid().safeParse(id).success && (await this.fixes.remove(person, id));
    if (!fix) throw new NotFoundException(t('There is no such fix.'));
    if (!fix.canUndo)
      throw new ForbiddenException(t('Only its marker or an admin can undo a fix.'));
  }

  private async measured(stored: StoredFix): Promise<AppliedFix> {
    const fix = afterMerges(stored, (await this.settings.sharing()).merges);
    return {
      ...fix,
      title: fixTitle(fix),
      periods: effectPeriods(fix.appliedOn),
      effect: await this.causes.effect(fix, fix.appliedOn),
    };
  }
}
