import { t } from '@burnwhy/messages';
import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { Command } from '../../ui/command';
import { PageLink } from '../../view/links';
import { SECTIONS } from '../settings/sections';
import type { Finding } from './findings';
import styles from './health.module.css';

export function FindingList({ findings }: { findings: Finding[] }): ReactNode {
  const { role } = useTeam().viewer;
  if (findings.length === 0) return null;
  return (
    <ul className={styles.findings}>
      {findings.map(({ kind, urgent, problem, advice, command }) => (
        <li key={kind} data-urgent={urgent}>
          {urgent ? <TriangleAlert size={15} /> : <Info size={15} />}
          <div>
            <strong>{problem}</strong>
            <p>
              {advice}{' '}
              {kind === 'prices' && (
                <PageLink path={SECTIONS.prices.path} hash="#prices">
                  {role === 'admin' ? t('Set a price') : t('An admin can set a price')}
                </PageLink>
              )}
            </p>
            {command && (
              <div className={styles.command}>
                <Command>{command}</Command>
              </div>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
