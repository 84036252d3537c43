import { ensure } from '@burnwhy/contract';
import { locale, t } from '@burnwhy/messages';
import { UNKNOWN } from './numbers';

/** How long a call took. */
export function formatMs(ms: number | null): string {
  if (ms === null) return UNKNOWN;
  if (ms < 1000) return t('{ms} ms', { ms: Math.round(ms) });
  if (ms < 59_950) return t('{seconds} s', { seconds: (ms / 1000).toFixed(1) });
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? t('{minutes} min {seconds} s', { minutes, seconds: seconds % 60 })
    : t('{hours} h {minutes} min', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

type TimeFormat = (at: number, timeZone: string) => string;

function timeFormat(options: Intl.DateTimeFormatOptions): TimeFormat {
  // Making a format costs far more than using one.
  const formats = new Map<string, Intl.DateTimeFormat>();
  return (at, timeZone) => {
    const create = (): Intl.DateTimeFormat =>
      new Intl.DateTimeFormat(locale(), { ...options, hourCycle: 'h23', timeZone });
    return ensure(formats, timeZone, create).format(at);
  };
}

export const formatTimeOfDay = timeFormat({ timeStyle: 'medium' });
export const formatClock = timeFormat({
  month: 'short',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
});
export const formatInstant = timeFormat({ dateStyle: 'medium', timeStyle: 'short' });
