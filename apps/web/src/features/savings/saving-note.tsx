import type { Saving } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { useTeam } from '../../api/team';
import { formatDay } from '../../format/dates';
import { keyOf, repoLabel } from '../../identity/names';
import { FIXES_PER_PAGE } from './applied-fixes';
import styles from './saving-note.module.css';

/** The line under a saving's title: where it is, and whether it was lately applied. */
export function SavingNote({ saving }: { saving: Saving }): ReactNode {
  const { today } = useTeam().status;
  const { data } = useQuery(queries.fixes({ limit: FIXES_PER_PAGE, offset: 0 }));
  const applied = data?.fixes.find((fix) => keyOf(fix) === keyOf(saving));
  if (!applied) return <small className={styles.note}>{placeOf(saving)}</small>;
  const day = formatDay(applied.appliedOn, today);
  return (
    <small className={styles.note} data-applied>
      <Check size={12} strokeWidth={2.75} />
      {applied.repo === null
        ? t('Applied {day}', { day })
        : t('Applied {day} in {repo}', { day, repo: repoLabel(applied.repo) })}
    </small>
  );
}

function placeOf({ kind, repo }: Saving): string {
  if (repo === null) return t('Across repositories');
  const name = repoLabel(repo);
  return kind === 'instructions'
    ? t('In {repo}', { repo: name })
    : t('Mostly in {repo}', { repo: name });
}
