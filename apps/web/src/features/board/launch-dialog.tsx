import { type LaunchChoices, launchRequestSchema } from '@burnwhy/contract';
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
  false: { label: 'A new one' },
  true: { label: 'The directory’s last one' },
};

const formSchema = launchRequestSchema.extend({ resume: z.stringbool() });

interface LaunchProps {
  onStarted: (tmuxSession: string) => void;
}

export function LaunchDialog({ onStarted }: LaunchProps): ReactNode {
  return (
    <Dialog
      trigger={
        <Button>
          <Plus size={15} />
          New session
        </Button>
      }
      title="Start a session"
      description="It runs in a tmux session of its own, which you can attach to."
    >
      {(close) => (
        <Launcher
          onStarted={(tmuxSession) => {
            onStarted(tmuxSession);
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
          <Notice tone="caution">No agent that the board can start is on its PATH.</Notice>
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
      onSubmit={async (request) => onStarted((await launch.mutateAsync(request)).tmuxSession)}
    >
      {(errors) => (
        <>
          <Field
            name="directory"
            label="Directory"
            suggestions={directories}
            error={errors.directory}
            autoFocus
          />
          <FieldRow>
            <SelectField
              name="agent"
              label="Agent"
              options={agents.map((value) => ({ value, label: agentName(value) }))}
            />
            <Field name="model" label="Model" placeholder="Its default" error={errors.model} />
          </FieldRow>
          <LinesField
            name="prompt"
            label="First prompt"
            hint="Without one, the agent waits at its prompt."
            error={errors.prompt}
          />
          <Choices
            label="Conversation"
            name="resume"
            options={CONVERSATIONS}
            defaultValue="false"
          />
          <DialogActions>
            <Button type="submit" variant="primary" disabled={launch.isPending}>
              Start
            </Button>
          </DialogActions>
        </>
      )}
    </Form>
  );
}
