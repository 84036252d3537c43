import {
  addTranslations,
  type Language,
  language,
  LANGUAGE_HEADER,
  languageOf,
  takeLanguageFrom,
} from '@burnwhy/messages';
import server from '@burnwhy/messages/ja/server.json';
import shared from '@burnwhy/messages/ja/shared.json';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AsyncLocalStorage } from 'node:async_hooks';
import { z } from 'zod';
import englishIssues from 'zod/v4/locales/en.js';
import japaneseIssues from 'zod/v4/locales/ja.js';

const requested = new AsyncLocalStorage<Language>();

const ISSUES = { en: englishIssues().localeError, ja: japaneseIssues().localeError };

/** As `inEnglish`, for work that is asynchronous. */
export function inEnglishThroughout<Result>(work: () => Promise<Result>): Promise<Result> {
  return language() === 'en' ? work() : requested.run('en', work);
}

/** Words the replies to the dashboard in its language. `Accept-Language` changes no JSON. */
export function answerInRequestedLanguage(app: NestFastifyApplication): void {
  addTranslations('ja', shared, server);
  takeLanguageFrom(() => requested.getStore() ?? 'en');
  z.config({ localeError: (issue) => ISSUES[language()](issue) });
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('preHandler', ({ headers }, _reply, done) => {
      const wanted = languageOf(String(headers[LANGUAGE_HEADER])) ?? 'en';
      // Tracking a context slows every promise, so English does without.
      if (wanted === 'en') done();
      else requested.run(wanted, done);
    });
}
