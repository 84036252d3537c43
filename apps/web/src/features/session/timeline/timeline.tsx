import type { SessionPage, ThreadView } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useShortcuts } from '../../../keyboard/use-shortcuts';
import { buttonClass } from '../../../ui/button';
import { Panel } from '../../../ui/card';
import { Notice } from '../../../ui/notice';
import { Empty } from '../../../ui/states';
import { findTurn } from '../find-turn';
import { SidePanel } from '../panel/side-panel';
import { PlaceLink } from '../place-link';
import { threadAt } from '../threads';
import { usePlace } from '../use-place';
import { Chart } from './chart';
import { Legend } from './legend';
import { Minimap } from './minimap';
import { sizeOf } from './range';
import { Split } from './split';
import styles from './timeline.module.css';
import { Toolbar } from './toolbar';
import { TurnList } from './turn-list';
import { useTimeline } from './use-timeline';

interface TimelineProps {
  id: string;
  page: SessionPage;
}

export function Timeline({ id, page }: TimelineProps): ReactNode {
  const [place, move] = usePlace();
  const settle = useEffectEvent((figure: string) =>
    move({ ...findTurn(page.view, figure), find: null }, 'replace'),
  );
  useEffect(() => {
    if (place.find !== null) settle(place.find);
  }, [place.find]);

  const thread = threadAt(page.view, place.thread);
  if (thread) return <ThreadTimeline id={id} page={page} thread={thread} />;
  const back = (
    <PlaceLink to={{}} className={buttonClass('outline')}>
      {t('Show the main thread')}
    </PlaceLink>
  );
  return (
    <Panel>
      <Empty icon={SearchX} title={t('This session has no such subagent')} action={back} />
    </Panel>
  );
}

function ThreadTimeline({ id, page, thread }: TimelineProps & { thread: ThreadView }): ReactNode {
  const [{ turn }] = usePlace();
  const state = useTimeline(id, page, thread);
  const { selected, range } = state;

  const step = (steps: number) => () => {
    const next = state.stepFrom(steps);
    // One entry in the history for a whole walk, or going back would take as many presses.
    if (next) state.select(next, selected ? 'replace' : 'push');
  };
  useShortcuts({
    arrowleft: step(-1),
    arrowright: step(1),
    escape: selected ? () => state.select(null) : undefined,
  });

  return (
    <Split side={<SidePanel state={state} />}>
      <section aria-label={t('Timeline')} className={styles.timeline}>
        <Toolbar state={state} />
        {turn !== null && !selected && (
          <Notice tone="caution">{t('This thread has no turn {turn}.', { turn })}</Notice>
        )}
        {thread.turns.length === 0 ? (
          <Empty title={t('Nothing is recorded in this thread')} />
        ) : (
          <Chart state={state} />
        )}
        {sizeOf(range) < thread.turns.length && <Minimap state={state} />}
        <Legend state={state} />
      </section>
      {thread.turns.length > 0 && <TurnList key={thread.id} state={state} />}
    </Split>
  );
}
