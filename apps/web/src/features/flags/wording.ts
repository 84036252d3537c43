import type { Flag, FlagKind } from '@burnwhy/contract';
import { formatCompact, plural } from '../../format/numbers';

interface FlagWording {
  title: string;
  /** What the kind means, in a few words. */
  meaning: string;
  /** What happened. Null when the flag lacks the evidence to say more than `meaning`. */
  story: (flag: Pick<Flag, 'subject' | 'evidence'>) => string | null;
  advice: string;
}

export const FLAG_WORDING: Record<FlagKind, FlagWording> = {
  loop: {
    title: 'Loop',
    meaning: 'Same calls, same results',
    story: ({ subject, evidence: { repeats, calls } }) => {
      if (repeats === undefined) return null;
      const what = calls === undefined || calls === 1 ? 'call' : plural(calls, 'call');
      const about = subject === null ? '' : ` (${subject})`;
      return `The agent made the same ${what}${about} ${plural(repeats, 'time')} and got the same result each time.`;
    },
    advice: 'Interrupt it when it repeats itself, and say what to try instead.',
  },
  'error-streak': {
    title: 'Error streak',
    meaning: 'Failure after failure',
    story: ({ subject, evidence: { failures, requests } }) => {
      if (failures === undefined || requests === undefined) return null;
      const about = subject === null ? '' : ` (${subject})`;
      return `${plural(failures, 'call')}${about} failed in a row, over ${plural(requests, 'request')}.`;
    },
    advice: 'Fix the cause once, or put the way that works in the instruction file.',
  },
  'context-bloat': {
    title: 'Context bloat',
    meaning: 'A huge result, paid for again and again',
    story: ({ subject, evidence: { chars, requests } }) => {
      if (chars === undefined) return null;
      const source = subject === null ? '' : ` from ${subject}`;
      const carried = requests ? `, and ${plural(requests, 'later request')} carried it` : '';
      return `One result${source} added ${formatCompact(chars)} characters to the context${carried}.`;
    },
    advice: 'Ask for less: filter the output, read a range, or hand it to a subagent.',
  },
};

export function storyOf(flag: Pick<Flag, 'kind' | 'subject' | 'evidence'>): string {
  const { story, meaning } = FLAG_WORDING[flag.kind];
  return story(flag) ?? `${meaning}.`;
}
