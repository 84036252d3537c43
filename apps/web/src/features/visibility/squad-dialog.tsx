import { type Squad, squadUpdateSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { useSaveSquad } from './api';
import { PeopleField, peopleFieldSchema } from './people-field';

const formSchema = squadUpdateSchema.extend({ members: peopleFieldSchema });

export function SquadDialog({ trigger, squad }: { trigger: ReactNode; squad?: Squad }): ReactNode {
  const description = squad
    ? t(
        'A change of members counts from tomorrow. Past days stay as they are, so that no edit can single out one person’s spend.',
      )
    : t(
        'Choose everyone now: those who have never been in a squad bring their history along. Anyone added later counts from the next day.',
      );
  return (
    <Dialog
      trigger={trigger}
      title={squad ? t('Edit a squad') : t('Add a squad')}
      description={description}
    >
      {(close) => <SquadForm squad={squad} onSaved={close} />}
    </Dialog>
  );
}

function SquadForm({ squad, onSaved }: { squad?: Squad; onSaved: () => void }): ReactNode {
  const save = useSaveSquad(squad?.id);
  const others = useQuery(queries.squads()).data?.squads.filter(({ id }) => id !== squad?.id);

  function noteOf(person: string, isChosen: boolean): string | undefined {
    const theirs = others?.find(({ members }) => members.some(({ id }) => id === person));
    if (!theirs) return undefined;
    return isChosen
      ? t('Leaves {squad}', { squad: theirs.name })
      : t('In {squad}', { squad: theirs.name });
  }

  return (
    <Form schema={formSchema} onSubmit={(update) => save.mutateAsync(update).then(onSaved)}>
      {(errors) => (
        <>
          <Field name="name" label={t('Name')} defaultValue={squad?.name} error={errors.name} />
          <PeopleField
            name="members"
            label={t('Members')}
            defaultValue={squad?.members.map(({ id }) => id)}
            noteOf={noteOf}
          />
          <DialogActions>
            <Button type="submit" variant="primary" disabled={save.isPending}>
              {t('Save squad')}
            </Button>
          </DialogActions>
        </>
      )}
    </Form>
  );
}
