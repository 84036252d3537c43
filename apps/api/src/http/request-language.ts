import {
  addTranslations,
  type Language,
  LANGUAGE_HEADER,
  languageOf,
  takeLanguageFrom,
} from '@burnwhy/messages';
import server from '@burnwhy/messages/ja/server.json';
import shared from '@burnwhy/messages/ja/shared.json';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AsyncLocalStorage } from 'node:async_hooks';

const requested = new AsyncLocalStorage<Language>();

/** Words the replies to the dashboard in its language. `Accept-Language` changes no JSON. */
export function answerInRequestedLanguage(app: NestFastifyApplication): void {
  addTranslations('ja', shared, server);
  takeLanguageFrom(() => requested.getStore() ?? 'en');
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('preHandler', ({ headers }, _reply, done) => {
      const language = languageOf(String(headers[LANGUAGE_HEADER])) ?? 'en';
      // Tracking a context slows every promise, so English does without.
      if (language === 'en') done();
      else requested.run(language, done);
    });
}
