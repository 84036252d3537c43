import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { type Place, sessionHref } from './links';
import { usePlace } from './use-place';

const ELSEWHERE = { thread: null, turn: null, only: null, range: null, follow: null };

/** A real link to another place in this session. A plain click loads nothing. */
export function PlaceLink({
  to,
  ...props
}: Omit<ComponentProps<'a'>, 'href'> & { to: Place }): ReactNode {
  const [{ id }, move] = usePlace();

  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    props.onClick?.(event);
    move({ ...ELSEWHERE, view: 'timeline', ...to });
  }

  return <a {...props} href={sessionHref(id ?? '', to)} onClick={follow} />;
}
