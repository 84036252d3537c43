import type { TextPart } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { inert, readablePrompt } from '@burnwhy/sessions';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { type TextRef, useTexts } from '../session/use-texts';
import { prosePartsOf } from './prose-parts';
import { useReading } from './reading';
import styles from './words.module.css';

const TAGS = { plain: 'span', strong: 'strong', code: 'code', block: 'pre' } as const;

function Prose({ text }: { text: string }): ReactNode {
  return (
    <div className={styles.prose}>
      {prosePartsOf(inert(text)).map((part, index) => {
        const Tag = TAGS[part.kind];
        return <Tag key={index}>{part.text}</Tag>;
      })}
    </div>
  );
}

/** Text whose spacing matters. A long one scrolls by itself. */
export function Verbatim({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <pre role="group" aria-label={label} tabIndex={0} className={styles.verbatim}>
      {inert(text).trimEnd()}
    </pre>
  );
}

const LOOKS = {
  prompt: (text: string) => <Prose text={readablePrompt(text)} />,
  prose: (text: string) => <Prose text={text} />,
  output: (text: string) => <Verbatim label={t('Result')} text={text} />,
};

interface WordsProps {
  of: TextRef;
  /** As much as has been fetched. */
  start: TextPart;
  look: keyof typeof LOOKS;
}

/** A text's start, and on request all of it. */
export function Words({ of, start, look }: WordsProps): ReactNode {
  const [wantsAll, setWantsAll] = useState(false);
  const all = useTexts(useReading().id, wantsAll ? [of] : []);
  const { text, more, cut } = all.of(of) ?? start;
  return (
    <div className={styles.words}>
      {LOOKS[look](more ? `${text}…` : text)}
      {all.error && <p role="alert">{all.error.message}</p>}
      {more && (
        <Button variant="text" disabled={all.isLoading} onClick={() => setWantsAll(true)}>
          {t('Show the whole text')}
        </Button>
      )}
      {cut && !more && <p>{t('The original was longer.')}</p>}
    </div>
  );
}
