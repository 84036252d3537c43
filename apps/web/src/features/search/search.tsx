'use client';

import type { FileTouchReply, SearchHit } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Page } from '../../frame/page';
import { PAGES } from '../../frame/pages';
import { rich } from '../../language/rich';
import { Notice } from '../../ui/notice';
import { shellWord } from '../sessions/shell-word';
import { useFileHistory, useSearch } from './api';
import { Findings } from './findings';
import { Found, type FoundPlace } from './found-session';
import { markedParts, wordsOf } from './marked-parts';
import { QuestionForm } from './question-form';
import { pagingOf, type Question, useQuestion } from './use-question';

const KINDS: Record<SearchHit['kind'], string> = {
  prompt: t('Prompt'),
  reply: t('Reply'),
  thinking: t('Thinking'),
  call: t('Call'),
  result: t('Result'),
  'api-error': t('API error'),
  flag: t('Red flag'),
};

const ACCESSES: Record<FileTouchReply['access'], string> = {
  read: tAs('of a file', 'Read'),
  edit: tAs('of a file', 'Edit'),
};

function placeOfHit(hit: SearchHit, words: RegExp | null): FoundPlace {
  return {
    ...hit,
    what: [KINDS[hit.kind], hit.tool, hit.inherited && t('inherited')].filter(Boolean).join(' · '),
    words: markedParts(hit.snippet, words).map(({ text, marked }, place) =>
      marked ? <mark key={place}>{text}</mark> : text,
    ),
  };
}

function placeOfTouch(touch: FileTouchReply): FoundPlace {
  const { access, tool, failed, path } = touch;
  const what = [ACCESSES[access], tool, failed && t('failed')].filter(Boolean).join(' · ');
  return { ...touch, what, words: path };
}

function Hits(question: Question): ReactNode {
  const query = useSearch(question.q, pagingOf(question));
  const words = wordsOf(question.q);
  const withoutText = query.data?.withoutText ?? 0;
  return (
    <>
      {withoutText > 0 && (
        <Notice tone="info">
          {rich(
            'The server has no text of {count, plural, one {# session} other {# sessions}}, where only filters can match. To find words in your own, run <code>burnwhy search {words}</code> on your laptop.',
            { count: withoutText, words: shellWord(question.q) },
          )}
        </Notice>
      )}
      <Findings query={query}>
        {({ sessions }) =>
          sessions.map((session) => (
            <Found
              key={session.id}
              session={session}
              places={session.hits.map((hit) => placeOfHit(hit, words))}
            />
          ))
        }
      </Findings>
    </>
  );
}

function Touches(question: Question): ReactNode {
  return (
    <Findings query={useFileHistory(question.q, pagingOf(question))}>
      {({ sessions }) =>
        sessions.map((session) => (
          <Found key={session.id} session={session} places={session.touches.map(placeOfTouch)} />
        ))
      }
    </Findings>
  );
}

export function Search(): ReactNode {
  const [question] = useQuestion();
  return (
    <Page page={PAGES.search}>
      <QuestionForm />
      {question.of === 'file' && question.q !== '' ? (
        <Touches {...question} />
      ) : (
        <Hits {...question} />
      )}
    </Page>
  );
}
