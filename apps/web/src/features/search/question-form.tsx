import { t } from '@burnwhy/messages';
import { Search } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { isLocalViewer } from '../../api/local-viewer';
import { Button } from '../../ui/button';
import { Segments } from '../../ui/segments';
import styles from './search.module.css';
import { type Question, useQuestion } from './use-question';

const SUBJECTS: Record<Question['of'], { title: string; label: string; example: string }> = {
  messages: {
    title: t('Messages'),
    label: t('Words, phrases and filters'),
    example: '"connection refused" cmd:docker is:error',
  },
  file: { title: t('A file’s history'), label: t('Any part of its path'), example: 'src/cart.ts' },
};

const GRAMMAR = [
  [t('two words'), t('Both in one message, in any case, also inside longer words')],
  [t('"a phrase"'), t('In this order')],
  ['kind:prompt', t('Or reply, thinking, call, result')],
  ['tool:Bash  server:github', t('Calls of one tool, or to one MCP server')],
  ['cmd:"npm test"  path:cart.ts', t('A part of a command, or of a file’s path')],
  ['is:error', t('Calls and requests that failed')],
  ['agent:codex  model:opus', t('An agent’s id, or a part of a model’s name')],
  ['repo:shop  branch:main', t('A part of the name')],
  ['flag:loop', t('Sessions with that red flag')],
  ['tag:incident', t('Sessions that you have tagged')],
  ['after:2026-03-01  before:2026-03-31', t('Both days included')],
] as const;

function Grammar(): ReactNode {
  const rows = GRAMMAR.filter(([example]) => !(isLocalViewer() && example.startsWith('tag:')));
  return (
    <details className={styles.grammar}>
      <summary>{t('What you can ask')}</summary>
      <dl>
        {rows.map(([example, meaning]) => (
          <div key={example}>
            <dt>{example}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export function QuestionForm(): ReactNode {
  const [{ q, of }, ask] = useQuestion();
  // A draft belongs to the question that it was begun on, so going back shows the earlier one.
  const [draft, setDraft] = useState({ on: q, text: q });
  if (draft.on !== q) setDraft({ on: q, text: q });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    ask({ q: draft.text.trim(), in: null });
  }

  return (
    <form role="search" className={styles.form} onSubmit={submit}>
      <div className={styles.box}>
        <Search size={16} />
        <input
          type="search"
          autoFocus={q === ''}
          autoComplete="off"
          spellCheck={false}
          aria-label={SUBJECTS[of].label}
          placeholder={SUBJECTS[of].example}
          value={draft.text}
          onChange={({ target }) => setDraft({ on: q, text: target.value })}
        />
        <Button type="submit" variant="primary">
          {t('Search')}
        </Button>
      </div>
      <Segments label={t('Look for')}>
        {(['messages', 'file'] as const).map((subject) => (
          <button
            key={subject}
            type="button"
            aria-pressed={subject === of}
            onClick={() => ask({ of: subject, q: draft.text.trim(), in: null })}
          >
            {SUBJECTS[subject].title}
          </button>
        ))}
      </Segments>
      {of === 'messages' && <Grammar />}
    </form>
  );
}
