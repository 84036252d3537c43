import { type LaunchChoices, type Launched, launchRequestSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Button } from '../../ui/button';
import { Choices } from '../../ui/choices';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field, FieldRow } from '../../ui/field';
import { Form } from '../../ui/form';
import { LinesField } from '../../ui/lines-field';
import { Notice } from '../../ui/notice';
import { SelectField } from '../../ui/select';
import { Loaded } from '../../ui/states';
import { useLaunch, useLaunchChoices } from './api';

const CONVERSATIONS = {
  false: { label: t('A new one') },
  true: { label: t('The directory’s last one') },
};

const formSchema = launchRequestSchema.extend({ resume: z.stringbool() });

interface LaunchProps {
  onStarted: (launched: Launched) => void;
}

export function LaunchDialog({ onStarted }: LaunchProps): ReactNode {
  return (
    <Dialog
      trigger={
        <Button>
          <Plus size={15} />
          {t('New session')}
        </Button>
      }
      title={t('Start a session')}
      description={t('It runs in a tmux session of its own, which you can attach to.')}
    >
      {(close) => (
        <Launcher
          onStarted={(launched) => {
            onStarted(launched);
            close();
          }}
        />
      )}
    </Dialog>
  );
}

function Launcher(props: LaunchProps): ReactNode {
  return (
    <Loaded query={useLaunchChoices()} height={360}>
      {(choices) =>
        choices.agents.length > 0 ? (
          <LaunchForm {...props} {...choices} />
        ) : (
          <Notice tone="caution">{t('No agent that the board can start is on its PATH.')}</Notice>
        )
      }
    </Loaded>
  );
}

function LaunchForm({ agents, directories, onStarted }: LaunchProps & LaunchChoices): ReactNode {
  const launch = useLaunch();
  return (
    <Form
      schema={formSchema}
      onSubmit={async (request) => onStarted(await launch.mutateAsync(request))}
    >
      {(errors) => (
        <>
          <Field
            name="directory"
            label={t('Directory')}
            suggestions={directories}
            error={errors.directory}
            autoFocus
          />
          <FieldRow>
            <SelectField
              name="agent"
              label={t('Agent')}
              options={agents.map((value) => ({ value, label: agentName(value) }))}
            />
            <Field
              name="model"
              label={t('Model')}
              placeholder={t('Its default')}
              error={errors.model}
            />
          </FieldRow>
          <LinesField
            name="prompt"
            label={t('First prompt')}
            hint={t('Without one, the agent waits at its prompt.')}
            error={errors.prompt}
          />
          <Choices
            label={t('Conversation')}
            name="resume"
            options={CONVERSATIONS}
            defaultValue="false"
          />
          <DialogActions>
            <Button type="submit" variant="primary" disabled={launch.isPending}>
              {t('Start')}
            </Button>
          </DialogActions>
        </>
      )}
    </Form>
  );
}
