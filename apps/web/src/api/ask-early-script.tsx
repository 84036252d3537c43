import { LANGUAGE_HEADER, LANGUAGES } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { LANGUAGE_KEY } from '../language/storage-key';

/** It runs before any module has loaded, so it can use nothing but its arguments. */
function askEarly(languages: string[], languageKey: string, languageHeader: string): void {
  const id = location.pathname === '/session/' && new URLSearchParams(location.search).get('id');
  // The local viewer's secret is not in place yet.
  if (!id || document.querySelector('meta[name=burnwhy-viewer]')) return;
  try {
    const tags = [localStorage.getItem(languageKey) ?? ''].concat(navigator.languages);
    const guess = tags.map((tag) => tag.slice(0, 2)).find((tag) => languages.includes(tag)) ?? 'en';
    const byAddress = new Map<string, Promise<Response>>();
    // The frame's two come first, or they would wait for the session's analysis.
    for (const path of ['me', 'status', `sessions/${encodeURIComponent(id)}/view`]) {
      const reply = fetch(`/api/v1/${path}`, { headers: { [languageHeader]: guess } });
      // Whoever takes it reports a failure.
      reply.catch(() => undefined);
      byAddress.set(`/api/v1/${path}`, reply);
    }
    globalThis.earlyReplies = { language: guess, byAddress };
    // A reply that nobody has taken by now would be out of date.
    setTimeout(() => byAddress.clear(), 10_000);
  } catch {
    // The browser is set to store nothing.
  }
}

/** Lets the server analyse a long session while the browser loads the page's code. */
export function AskEarlyScript(): ReactNode {
  const given = JSON.stringify([LANGUAGES, LANGUAGE_KEY, LANGUAGE_HEADER]);
  return <script>{`(${askEarly.toString()})(...${given})`}</script>;
}
