import type { SessionPage } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { AgentMark } from '../../identity/agent-mark';
import { modelLabel, repoLabel } from '../../identity/names';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/states';
import { formatInstant } from '../../format/times';
import { useNotes } from '../notes/api';
import { useSession } from '../session/api';
import { Expired } from '../session/expired';
import { sessionHref } from '../session/links';
import { useOpening } from '../session/use-opening';
import styles from './compare.module.css';

export type Side = 'a' | 'b';

export const SIDE_NAMES: Record<Side, string> = { a: 'A', b: 'B' };

function Identity({ id, page }: { id: string; page: SessionPage }): ReactNode {
  const { view, timeZone } = page;
  const name = useNotes(id)?.name;
  const opening = useOpening(id, view);
  return (
    <div className={styles.identity}>
      <Link href={sessionHref(id)} prefetch={false}>
        {name ?? opening ?? view.sessionId}
      </Link>
      <p>
        <span>
          <AgentMark id={view.agent} /> {agentName(view.agent)}
        </span>
        <span>{formatInstant(view.startedAt, timeZone)}</span>
        <span>{repoLabel(view.repo)}</span>
        {view.branch && <span>{view.branch}</span>}
        {view.models.map(({ model }) => (
          <span key={model}>{modelLabel(model)}</span>
        ))}
      </p>
      <Expired page={page} />
    </div>
  );
}

function Chosen({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useSession(id)} height={56}>
      {(page) => <Identity id={id} page={page} />}
    </Loaded>
  );
}

interface SideCardProps {
  side: Side;
  id: string | null;
  onClear: () => void;
}

export function SideCard({ side, id, onClear }: SideCardProps): ReactNode {
  const name = SIDE_NAMES[side];
  return (
    <section
      aria-label={t('Session {side}', { side: name })}
      className={styles.side}
      data-empty={!id || undefined}
    >
      <span className={styles.letter} data-side={side}>
        {name}
      </span>
      {id ? (
        <Chosen id={id} />
      ) : (
        <p className={styles.identity}>{t('No session is chosen yet.')}</p>
      )}
      {id && (
        <Button
          variant="quiet"
          aria-label={t('Change session {side}', { side: name })}
          onClick={onClear}
        >
          {tAs('verb', 'Change')}
        </Button>
      )}
    </section>
  );
}
