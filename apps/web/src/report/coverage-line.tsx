import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { History, Tag, TriangleAlert, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../api/queries';
import { useTeam } from '../api/team';
import { useScope } from '../view/use-view';
import { coverageFacts } from './coverage-facts';
import styles from './coverage-line.module.css';
import { isRefusal } from './unless-refused';

const ICONS = { people: Users, history: History, prices: Tag };

/** How much of the team's work the figures rest on, so that a rollout does not pass for growth. */
export function CoverageLine(): ReactNode {
  const { today } = useTeam().status;
  const { filters, comparable } = useScope();
  const { data, error, isPlaceholderData } = useQuery(queries.coverage(filters));
  const failed = error !== null && !isRefusal(error);
  if (!data) return <p className={styles.line}>{failed && t('Coverage could not be loaded.')}</p>;
  return (
    <ul aria-label={t('Coverage')} aria-busy={isPlaceholderData} className={styles.line}>
      {coverageFacts(data, comparable, today).map(({ id, text, caution }) => {
        const Icon = caution ? TriangleAlert : ICONS[id];
        return (
          <li key={id} data-caution={caution}>
            <Icon size={13} />
            {text}
          </li>
        );
      })}
    </ul>
  );
}
