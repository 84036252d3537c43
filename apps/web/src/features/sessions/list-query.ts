import type { SessionQuery } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { View } from '../../view/params';

/** The list's own filters as the API takes them, less any that lacks the one it narrows. */
export function listFiltersOf(view: View): Partial<SessionQuery> {
  return {
    whose: view.whose ?? undefined,
    branch: view.branch ?? undefined,
    clientVersion: view.clientVersion ?? undefined,
    tool: view.tool ?? undefined,
    server: view.server ?? undefined,
    skill: view.skill ?? undefined,
    tag: view.tag ?? undefined,
    pinned: view.pinned ?? undefined,
    ...(view.cause && { cause: view.cause, causeName: view.causeName ?? undefined }),
    ...(view.saving && { saving: view.saving, savingName: view.savingName ?? undefined }),
    ...(view.flag && { flag: view.flag, minSeverity: view.minSeverity ?? undefined }),
  };
}

/** What a session's `partUsd` is, in the order that the server chooses it. */
export function partTitleOf(view: View): string | null {
  if (view.flag) return t('Flag cost');
  if (view.saving) return t('Could save');
  if (view.tool ?? view.server ?? view.skill) return t('Carrying cost');
  if (view.cause) return t('This cause');
  return view.sort === 'part' ? t('In this view') : null;
}
