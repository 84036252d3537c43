import type { FoundSession } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useTimeZone } from '../../api/team';
import { turnCount } from '../../format/counts';
import { AgentMark } from '../../identity/agent-mark';
import { repoLabel } from '../../identity/names';
import { ROW_STOP } from '../../keyboard/rows';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Field } from '../../ui/field';
import { Clipped, Cost } from '../../ui/figures';
import { Form } from '../../ui/form';
import { Empty, Loaded } from '../../ui/states';
import { formatClock } from '../../format/times';
import { useSearch } from '../search/api';
import styles from './picker.module.css';
import { type Side, SIDE_NAMES } from './side-card';

const CANDIDATES = 20;

const wordsSchema = z.object({ q: z.string().nullish() });

function Candidate({
  session,
  onChoose,
}: {
  session: FoundSession;
  onChoose: () => void;
}): ReactNode {
  const { agent, sessionId, labels, opening, repo, branch, lastActiveAt, total } = session;
  const facts = [
    formatClock(Date.parse(lastActiveAt), useTimeZone()),
    repoLabel(repo),
    branch,
    turnCount(total.requests),
  ];
  return (
    <button {...ROW_STOP} type="button" className={styles.candidate} onClick={onChoose}>
      <AgentMark id={agent} labelled />
      <Clipped>{labels?.name ?? opening ?? sessionId}</Clipped>
      <Cost {...total} />
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </button>
  );
}

interface PickerProps {
  side: Side;
  /** The session on the other side, which is not offered. */
  other: string | null;
  words: string;
  onSearch: (words: string) => void;
  onChoose: (id: string) => void;
}

export function Picker({ side, other, words, onSearch, onChoose }: PickerProps): ReactNode {
  const found = useSearch(words, { limit: CANDIDATES, perSession: 1 });
  return (
    <Card
      flush
      title={t('Choose session {side}', { side: SIDE_NAMES[side] })}
      hint={t('The most recent come first. Search to find an older one.')}
    >
      <div className={styles.search}>
        <Form key={words} schema={wordsSchema} onSubmit={({ q }) => onSearch(q ?? '')}>
          {() => (
            <Field
              label={t('Find a session')}
              name="q"
              type="search"
              defaultValue={words}
              placeholder={t('Words, or filters such as branch:main')}
              action={<Button type="submit">{t('Search')}</Button>}
            />
          )}
        </Form>
      </div>
      <Loaded query={found} height={320}>
        {({ sessions }) => {
          const offered = sessions.filter(({ id }) => id !== other);
          if (offered.length === 0)
            return <Empty icon={SearchX} title={t('No other session fits')} />;
          return offered.map((session) => (
            <Candidate key={session.id} session={session} onChoose={() => onChoose(session.id)} />
          ));
        }}
      </Loaded>
    </Card>
  );
}
