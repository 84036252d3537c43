import { t } from '@burnwhy/messages';
import { inert } from '@burnwhy/sessions';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button';
import { type TextRef, type Texts, useTexts } from '../use-texts';
import styles from './events.module.css';

export const EXCERPT_CHARS = 420;
const EXCERPT_LINES = 6;

interface ExcerptProps {
  id: string;
  of: TextRef;
  texts: Texts;
  kind: 'prose' | 'thinking' | 'input' | 'output';
  format?: (text: string) => string;
}

/** The start of a text. The rest is loaded only when it is asked for. */
export function Excerpt({ id, of, texts, kind, format = String }: ExcerptProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const start = texts.of(of);
  const whole = useTexts(id, isOpen && start?.more ? [of] : []);
  if (!start) return null;

  const { text, cut } = whole.of(of) ?? start;
  const lines = inert(format(text)).trimEnd().split('\n');
  const isLong = start.more || lines.length > EXCERPT_LINES;
  return (
    <div className={styles.excerpt} data-kind={kind}>
      <div>
        {(isOpen ? lines : lines.slice(0, EXCERPT_LINES)).join('\n')}
        {isLong && !isOpen && '…'}
      </div>
      {isOpen && cut && <small>{t('The original was longer.')}</small>}
      {whole.error && <small role="alert">{whole.error.message}</small>}
      {isLong && (
        <Button variant="text" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t('Show less') : t('Show all')}
        </Button>
      )}
    </div>
  );
}
