import { addTranslations, type Language, languageOf, takeLanguageFrom } from '@burnwhy/messages';
import dashboard from '@burnwhy/messages/ja/dashboard.json';
import shared from '@burnwhy/messages/ja/shared.json';
import { z } from 'zod';
import japaneseIssues from 'zod/v4/locales/ja.js';
import { LANGUAGE_KEY } from './storage-key';

function storedChoice(): string {
  try {
    return localStorage.getItem(LANGUAGE_KEY) ?? '';
  } catch {
    // The browser is set to store nothing.
    return '';
  }
}

/** One's own choice, else the first of the browser's languages that we speak. */
export function settleLanguage(): void {
  const language = [storedChoice(), ...navigator.languages].map(languageOf).find(Boolean) ?? 'en';
  takeLanguageFrom(() => language);
  document.documentElement.lang = language;
  if (language === 'ja') {
    addTranslations('ja', shared, dashboard);
    z.config(japaneseIssues());
  }
}

/** Modules word their labels as they load, so the page has to load again. */
export function switchLanguage(language: Language): void {
  localStorage.setItem(LANGUAGE_KEY, language);
  location.reload();
}
