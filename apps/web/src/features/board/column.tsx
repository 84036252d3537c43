import type { BoardCard } from '@burnwhy/contract';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import styles from './board.module.css';
import type { BoardColumn } from './columns';
import type { Move } from './lanes';

const CARD_TYPE = 'application/x-burnwhy-session';

interface ColumnProps {
  column: BoardColumn;
  actions: ReactNode;
  onMove: (move: Move) => void;
  children: (card: BoardCard) => ReactNode;
}

export function Column({ column, actions, onMove, children }: ColumnProps): ReactNode {
  const { title, cards, empty, state, lane } = column;
  const titleId = useId();
  const [isTarget, setIsTarget] = useState(false);

  const dropZone: ComponentProps<'section'> =
    lane === undefined
      ? {}
      : {
          onDragOver: (event) => {
            if (!event.dataTransfer.types.includes(CARD_TYPE)) return;
            event.preventDefault();
            setIsTarget(true);
          },
          onDragLeave: () => setIsTarget(false),
          onDrop: ({ dataTransfer, currentTarget, clientY }) => {
            setIsTarget(false);
            const above = [...currentTarget.querySelectorAll('[data-session]')].filter((card) => {
              const { top, height } = card.getBoundingClientRect();
              return top + height / 2 < clientY;
            });
            const after = cards[above.length - 1]?.id;
            onMove({ session: dataTransfer.getData(CARD_TYPE), lane, after });
          },
        };

  return (
    <section
      aria-labelledby={titleId}
      className={styles.column}
      data-state={state}
      data-target={isTarget || undefined}
      {...dropZone}
    >
      <header>
        <h2 id={titleId} title={title}>
          {title}
        </h2>
        <span className={styles.count}>{cards.length}</span>
        {actions}
      </header>
      {cards.length === 0 ? (
        <p className={styles.vacant}>{empty}</p>
      ) : (
        <ul>
          {cards.map((card) => (
            <li
              key={card.id}
              draggable={lane !== undefined}
              onDragStart={({ dataTransfer }) => dataTransfer.setData(CARD_TYPE, card.id)}
            >
              {children(card)}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
