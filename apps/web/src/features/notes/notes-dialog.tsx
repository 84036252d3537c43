import { MAX_TAGS, notesUpdateSchema, type SessionNotes, tagSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { LinesField } from '../../ui/lines-field';
import { useChangeNotes } from './api';

const formSchema = z.object({
  name: notesUpdateSchema.shape.name.unwrap().default(null),
  tags: z
    .string()
    .default('')
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .refine(
      (tags) => z.array(tagSchema).max(MAX_TAGS).safeParse(tags).success,
      t('must be up to {most} short words, without quotes', { most: MAX_TAGS }),
    ),
  note: notesUpdateSchema.shape.note.unwrap().default(null),
});

export function NotesDialog({ id, notes }: { id: string; notes: SessionNotes }): ReactNode {
  const change = useChangeNotes(id);
  return (
    <Dialog
      trigger={
        <Button
          variant="icon"
          aria-label={t('Name, tags and note')}
          title={t('Name, tags and note')}
        >
          <PencilLine size={15} />
        </Button>
      }
      title={t('Name, tags and note')}
      description={t(
        'Whoever can see the session sees its name. The tags and the note are yours alone.',
      )}
    >
      {(close) => (
        <Form schema={formSchema} onSubmit={(update) => change.mutateAsync(update).then(close)}>
          {(errors) => (
            <>
              <Field
                name="name"
                label={t('Name')}
                defaultValue={notes.name ?? ''}
                error={errors.name}
              />
              <Field
                name="tags"
                label={t('Tags')}
                hint={t('With spaces or commas between them.')}
                defaultValue={notes.tags.join(' ')}
                error={errors.tags}
              />
              <LinesField
                name="note"
                label={t('Note')}
                hint={t('It is stored on the server as you write it.')}
                rows={5}
                defaultValue={notes.note ?? ''}
                error={errors.note}
              />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={change.isPending}>
                  {t('Save')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
