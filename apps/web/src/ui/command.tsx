import { t } from '@burnwhy/messages';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from './button';
import styles from './command.module.css';

/** A line to run in a terminal. */
export function Command({ children }: { children: string }): ReactNode {
  return <Snippet kind="command">{children}</Snippet>;
}

const COPY_LABELS = {
  command: t('Copy command'),
  setting: t('Copy setting'),
  token: t('Copy token'),
  link: t('Copy link'),
  task: t('Copy task'),
};

const OUTCOMES = { copied: t('Copied'), selected: t('Selected') };

interface SnippetProps {
  kind: keyof typeof COPY_LABELS;
  children: string;
}

/** Text to paste somewhere, with a button that copies it. */
export function Snippet({ kind, children }: SnippetProps): ReactNode {
  const code = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(children);
      setOutcome('copied');
    } catch {
      // A page served over plain HTTP from another host has no clipboard.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setOutcome('selected');
    }
  }

  return (
    <div className={styles.command} data-kind={kind}>
      <code ref={code}>{children}</code>
      <span role="status">{outcome && OUTCOMES[outcome]}</span>
      <Button
        variant="icon"
        aria-label={COPY_LABELS[kind]}
        onClick={() => void copy()}
        onBlur={() => setOutcome(null)}
      >
        {outcome === 'copied' ? <Check size={14} /> : <Copy size={14} />}
      </Button>
    </div>
  );
}
