import type { SessionView } from '@burnwhy/contract';
import { openingLine, promptsLens } from '@burnwhy/sessions';
import { useMemo } from 'react';
import { useTexts } from './use-texts';

const OPENING_CHARS = 400;

/** The start of the first prompt, by which a person knows a session again. Null without text. */
export function useOpening(id: string, view: SessionView): string | null {
  const first = useMemo(() => promptsLens(view).slice(0, 1), [view]);
  const texts = useTexts(id, first, OPENING_CHARS);
  const text = first[0] && texts.of(first[0])?.text;
  return openingLine(text);
}
