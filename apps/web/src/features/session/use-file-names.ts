import type { CallEvent, SessionView } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { changesOf, ownCallsOf } from '@burnwhy/sessions';
import { useMemo } from 'react';
import { useTexts } from './use-texts';

/** Each name costs the text of a whole edit. */
const MAX_LOOKED_UP = 100;

export type FileNamer = (file: { fingerprint: string; path: string | null }) => string;

/** By fingerprint, the first edit of each file that has no path. */
function firstEditsOf(view: SessionView): Map<string, CallEvent> {
  const edits = new Map<string, CallEvent>();
  for (const call of ownCallsOf(view)) {
    for (const { fingerprint, path, access } of call.files) {
      if (access === 'edit' && path === null && !edits.has(fingerprint)) {
        edits.set(fingerprint, call);
      }
    }
  }
  return edits;
}

/**
 * A path is sent only if it lies in a known checkout. Any other edited file is named as the text of
 * its first edit names it, or else by a number.
 */
export function useFileNames(id: string, view: SessionView): FileNamer {
  const edits = useMemo(() => firstEditsOf(view), [view]);
  const texts = useTexts(id, [...new Set(edits.values())].slice(0, MAX_LOOKED_UP));
  const numbers = new Map([...edits.keys()].map((fingerprint, index) => [fingerprint, index + 1]));

  return ({ fingerprint, path }) => {
    const call = edits.get(fingerprint);
    const changes = call ? changesOf({ ...call, text: texts.of(call)?.text ?? null }) : [];
    const written = changes.find(({ file }) => file.fingerprint === fingerprint)?.file.path;
    return path ?? written ?? t('Unnamed file {number}', { number: numbers.get(fingerprint) ?? 0 });
  };
}
