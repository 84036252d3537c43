import type { Board, BoardCard } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { type ReactNode, useState } from 'react';
import { Segments } from '../../ui/segments';
import styles from './board.module.css';
import { Column } from './column';
import { columnsOf, type Grouping, groupingSchema } from './columns';
import { Console, type Steering } from './console';
import { AddLane, LaneActions, LanePicker } from './lane-controls';
import { FIRST_LANES, lanesSchema, type Move, moved } from './lanes';
import { SessionCard } from './session-card';
import { useFocusKeeper } from './use-focus-keeper';
import { useStored } from './use-stored';

const GROUPINGS: Record<Grouping, string> = {
  state: t('State'),
  repo: t('Repository'),
  account: t('Account'),
  lanes: t('My lanes'),
};

const HOSTS = { all: t('All'), terminal: t('Terminal'), desktop: t('Desktop app') };
type Host = keyof typeof HOSTS;

interface SwitchProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

function Switch<Value extends string>(props: SwitchProps<Value>): ReactNode {
  const { label, options, value, onChange } = props;
  return (
    <Segments label={label}>
      {(Object.keys(options) as Value[]).map((one) => (
        <button key={one} type="button" aria-pressed={one === value} onClick={() => onChange(one)}>
          {options[one]}
        </button>
      ))}
    </Segments>
  );
}

const isOnDesktop = ({ host }: BoardCard): boolean => host === 'desktop';

export function Kanban({ board }: { board: Board }): ReactNode {
  const [grouping, setGrouping] = useStored('burnwhy-board-grouping', groupingSchema, 'state');
  const [lanes, setLanes] = useStored('burnwhy-board-lanes', lanesSchema, FIRST_LANES);
  const [host, setHost] = useState<Host>('all');
  const [steering, setSteering] = useState<Steering | null>(null);
  const [outcome, setOutcome] = useState('');
  const { keeper, focusCard } = useFocusKeeper();

  const hasDesktop = board.sessions.some(isOnDesktop);
  const cards = board.sessions.filter(
    (card) => !hasDesktop || host === 'all' || isOnDesktop(card) === (host === 'desktop'),
  );
  const move = (change: Move): void => setLanes(moved(lanes, change));
  const sharedFilesOf = ({ id, editedFiles }: BoardCard): string[] =>
    board.overlaps
      .flatMap(({ sessions, files }) => (sessions.includes(id) ? files : []))
      .filter((file) => editedFiles.includes(file));

  return (
    <>
      <div className={styles.toolbar}>
        <Switch label={t('Group by')} options={GROUPINGS} value={grouping} onChange={setGrouping} />
        {hasDesktop && <Switch label={t('Show')} options={HOSTS} value={host} onChange={setHost} />}
        {grouping === 'lanes' && <AddLane lanes={lanes} onChange={setLanes} />}
        <p role="status" className="visually-hidden">
          {outcome}
        </p>
      </div>
      <div className={styles.columns} {...keeper}>
        {columnsOf(cards, grouping, lanes).map((column) => (
          <Column
            key={column.key}
            column={column}
            onMove={move}
            actions={
              column.lane && <LaneActions id={column.lane} lanes={lanes} onChange={setLanes} />
            }
          >
            {(card) => (
              <SessionCard
                card={card}
                at={board.at}
                sharedFiles={sharedFilesOf(card)}
                isSteered={steering?.card.id === card.id}
                onSteer={(intent) => setSteering({ card, intent, openedAt: performance.now() })}
              >
                {grouping === 'lanes' && (
                  <LanePicker card={card} column={column} lanes={lanes} onMove={move} />
                )}
              </SessionCard>
            )}
          </Column>
        ))}
      </div>
      {steering && (
        <Console
          key={steering.openedAt}
          steering={steering}
          current={board.sessions.find(({ id }) => id === steering.card.id)}
          onClose={(done = '') => {
            setOutcome(done);
            setSteering(null);
            focusCard(steering.card.id);
          }}
        />
      )}
    </>
  );
}
