import { type BoardCard, type SteeringKey, typingSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { KeyboardEvent, ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { LinesField } from '../../ui/lines-field';
import { Notice } from '../../ui/notice';
import { Loading } from '../../ui/states';
import { usePressKey, useScreen, useTypeText } from './api';
import styles from './console.module.css';
import { KEYS, nameOf, placeOf } from './wording';

export type Intent = SteeringKey | 'text';

export interface Steering {
  /** As it was drawn when the person chose. */
  card: BoardCard;
  intent: Intent;
  openedAt: number;
}

interface ConsoleProps {
  steering: Steering;
  /** The same session, at the last poll. */
  current: BoardCard | undefined;
  onClose: (done?: string) => void;
}

const textSchema = typingSchema.pick({ text: true });

const stay = (event: Event): void => event.preventDefault();

/** Not its button, which an Enter that is still held down would press unseen. */
function focusPanel(event: Event): void {
  event.preventDefault();
  if (event.target instanceof HTMLElement) event.target.focus();
}

function showEnd(screen: HTMLElement | null): void {
  screen?.scrollTo({ top: screen.scrollHeight });
}

/** The second step of all steering. The board goes on behind it. */
export function Console({ steering: { card, intent }, current, onClose }: ConsoleProps): ReactNode {
  return (
    <Dialog.Root open modal={false} onOpenChange={() => onClose()}>
      <Dialog.Content
        className={styles.console}
        onInteractOutside={stay}
        onCloseAutoFocus={stay}
        onOpenAutoFocus={intent === 'text' ? undefined : focusPanel}
      >
        <header>
          <Dialog.Title>
            {intent === 'text' ? t('Send a message') : KEYS[intent].question}
          </Dialog.Title>
          <Dialog.Description>
            {placeOf(card)} · {nameOf(card)}
          </Dialog.Description>
        </header>
        {intent === 'text' ? (
          <TextForm card={current ?? card} onClose={onClose} />
        ) : (
          <KeyForm card={card} current={current} intent={intent} onClose={onClose} />
        )}
        <Dialog.Close asChild>
          <Button variant="icon" aria-label={t('Close')} className={styles.close}>
            <X size={16} />
          </Button>
        </Dialog.Close>
      </Dialog.Content>
    </Dialog.Root>
  );
}

interface FormProps extends Pick<ConsoleProps, 'onClose'> {
  card: BoardCard;
}

function KeyForm(
  props: FormProps & Pick<ConsoleProps, 'current'> & { intent: SteeringKey },
): ReactNode {
  const { card, current, intent, onClose } = props;
  const screen = useScreen(card.id);
  const press = usePressKey(card.id);
  const stamp = card.controls?.stamp ?? '';
  const fault = press.error ?? screen.error;
  const hasChanged = current?.controls?.stamp !== stamp;
  const confirm = (): void => {
    if (!screen.data || press.isPending) return;
    press.mutate(
      { key: intent, stamp, screen: screen.data.digest },
      { onSuccess: () => onClose(KEYS[intent].done) },
    );
  };
  return (
    <>
      {screen.isPending && <Loading height={160} />}
      {screen.data && (
        <pre
          ref={showEnd}
          role="group"
          aria-label={t('Its terminal')}
          tabIndex={0}
          className={styles.screen}
        >
          {screen.data.text}
        </pre>
      )}
      {fault && <Notice tone="error">{fault.message}</Notice>}
      {!fault && hasChanged && (
        <Notice tone="caution">
          {t('The session has moved on. Close this, and look at its card.')}
        </Notice>
      )}
      <footer>
        <Button variant="primary" disabled={!screen.data} onClick={confirm}>
          {KEYS[intent].verb}
        </Button>
      </footer>
    </>
  );
}

function submitOnChord(event: KeyboardEvent<HTMLTextAreaElement>): void {
  const isChord = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
  if (isChord) event.currentTarget.form?.requestSubmit();
}

function TextForm({ card, onClose }: FormProps): ReactNode {
  const typing = useTypeText(card.id);
  const submit = async ({ text }: { text: string }): Promise<void> => {
    if (typing.isPending) return;
    await typing.mutateAsync({ text, stamp: card.controls?.stamp ?? '' });
    onClose(t('The message was sent.'));
  };
  return (
    <Form schema={textSchema} onSubmit={submit}>
      {(errors) => (
        <>
          <LinesField
            name="text"
            label={t('Message')}
            hint={t('It is pasted into the agent and submitted. Ctrl+Enter sends it.')}
            rows={5}
            error={errors.text}
            onKeyDown={submitOnChord}
          />
          <footer>
            <Button type="submit" variant="primary" disabled={typing.isPending}>
              {t('Send')}
            </Button>
          </footer>
        </>
      )}
    </Form>
  );
}
