import type { BoardCard } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { ArrowDown, ArrowUp, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Select } from '../../ui/select';
import styles from './board.module.css';
import type { BoardColumn } from './columns';
import type { Lanes, Move } from './lanes';

const nameSchema = z.object({ name: z.string().max(40) });

interface LanesProps {
  lanes: Lanes;
  onChange: (lanes: Lanes) => void;
}

interface NameDialogProps {
  trigger: ReactNode;
  title: string;
  name?: string;
  onName: (name: string) => void;
}

function NameDialog({ trigger, title, name, onName }: NameDialogProps): ReactNode {
  return (
    <Dialog trigger={trigger} title={title} description={t('Your lanes are kept in this browser.')}>
      {(close) => (
        <Form
          schema={nameSchema}
          onSubmit={(form) => {
            onName(form.name);
            close();
          }}
        >
          {(errors) => (
            <>
              <Field name="name" label={t('Name')} defaultValue={name} error={errors.name} />
              <DialogActions>
                <Button type="submit" variant="primary">
                  {t('Save lane')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}

export function AddLane({ lanes, onChange }: LanesProps): ReactNode {
  return (
    <NameDialog
      trigger={
        <Button variant="quiet">
          <Plus size={15} />
          {t('Add a lane')}
        </Button>
      }
      title={t('Add a lane')}
      onName={(name) => onChange([...lanes, { id: crypto.randomUUID(), name, sessions: [] }])}
    />
  );
}

export function LaneActions({ id, lanes, onChange }: LanesProps & { id: string }): ReactNode {
  const name = lanes.find((lane) => lane.id === id)?.name ?? '';
  return (
    <span className={styles.laneActions}>
      <NameDialog
        trigger={
          <Button variant="icon" aria-label={t('Rename {name}', { name })}>
            <Pencil size={14} />
          </Button>
        }
        title={t('Rename the lane')}
        name={name}
        onName={(next) =>
          onChange(lanes.map((lane) => (lane.id === id ? { ...lane, name: next } : lane)))
        }
      />
      <Button
        variant="icon"
        aria-label={t('Delete {name}', { name })}
        title={t('Its cards go back to Unsorted')}
        onClick={() => onChange(lanes.filter((lane) => lane.id !== id))}
      >
        <Trash2 size={14} />
      </Button>
    </span>
  );
}

interface LanePickerProps {
  card: BoardCard;
  column: BoardColumn;
  lanes: Lanes;
  onMove: (move: Move) => void;
}

/** All that dragging does, for a keyboard or a finger. */
export function LanePicker({ card, column, lanes, onMove }: LanePickerProps): ReactNode {
  const { lane = null, cards } = column;
  const place = cards.indexOf(card);
  const [above, below] = [cards[place - 1], cards[place + 1]];
  const session = card.id;
  return (
    <div className={styles.lanePicker}>
      <Select
        aria-label={t('Lane')}
        data-control="lane"
        value={lane ?? ''}
        onChange={({ target }) => onMove({ session, lane: target.value || null })}
        options={[
          { value: '', label: t('Unsorted') },
          ...lanes.map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      {lane !== null && above && (
        <Button
          variant="icon"
          aria-label={t('Move up')}
          onClick={() => onMove({ session, lane, before: above.id })}
        >
          <ArrowUp size={14} />
        </Button>
      )}
      {lane !== null && below && (
        <Button
          variant="icon"
          aria-label={t('Move down')}
          onClick={() => onMove({ session, lane, after: below.id })}
        >
          <ArrowDown size={14} />
        </Button>
      )}
    </div>
  );
}
