import { t } from '@burnwhy/messages';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { PAGES } from '../frame/pages';
import { filtersByOther, hrefAfter, hrefOfPage, type ViewChange } from './params';
import { useView } from './use-view';

type AnchorProps = Omit<ComponentProps<'a'>, 'href'>;

/** Keeps a folded row's place and look among the links beside it, and leads nowhere. */
function Folded({ className, children }: AnchorProps): ReactNode {
  return (
    <a className={className} title={t('Names that too few people share are shown together.')}>
      {children}
    </a>
  );
}

/** A real link to this page with part of the view changed. A plain click keeps one's place. */
export function ViewLink({ change, ...props }: AnchorProps & { change: ViewChange }): ReactNode {
  const [view, changeView] = useView();
  const href = hrefAfter(usePathname(), view, change);

  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    props.onClick?.(event);
    event.preventDefault();
    changeView(change);
  }

  if (filtersByOther(change)) return <Folded {...props} />;
  return <a {...props} href={href} onClick={follow} />;
}

interface PageLinkProps extends AnchorProps {
  path: string;
  change?: ViewChange;
  hash?: `#${string}`;
}

/** A link to another page, which takes the period and the filters along. */
export function PageLink({ path, change, hash, ...props }: PageLinkProps): ReactNode {
  const [view] = useView();
  if (filtersByOther(change)) return <Folded {...props} />;
  return <Link {...props} href={hrefOfPage(path, view, change) + (hash ?? '')} prefetch={false} />;
}

/** Leads from a figure to the visible sessions behind it, the largest part of it first. */
export function SessionsLink({
  change,
  ...props
}: AnchorProps & { change?: ViewChange }): ReactNode {
  return <PageLink {...props} path={PAGES.sessions.path} change={{ sort: 'part', ...change }} />;
}
