import { t } from '@burnwhy/messages';
import { storeAt } from '@burnwhy/normalize';
import { chooseSession } from '../history/choose-session';
import type { LocalSession } from '../history/local-sessions';
import { findStores, sourcesOf } from '../machine/stores';
import { printable } from '../terminal/output';
import { serveViewer, type ViewerOptions } from '../viewer/serve';
import { Shelf } from '../viewer/shelf';

/** A transcript from elsewhere than the agents' own folders is shown by itself. */
function shelfAround({ sources }: LocalSession, options: ViewerOptions): Shelf {
  const own = new Set(sourcesOf(findStores()).map(({ source }) => source.path));
  const outside = sources.find(({ source }) => !own.has(source.path));
  if (!outside) return new Shelf(options, findStores);
  return new Shelf(options, () => [storeAt(outside.source.path)], true);
}

function serve(name: string | undefined, options: ViewerOptions, follow: boolean): Promise<void> {
  const { chosen } = chooseSession(name, options);
  return serveViewer(options, {
    page: `/session/?id=${chosen.session.key}${follow ? '&follow=1' : ''}`,
    heading: t('Session {id} is at', { id: printable(chosen.session.nativeId) }),
    shelf: shelfAround(chosen, options),
  });
}

export function open(name: string | undefined, options: ViewerOptions): Promise<void> {
  return serve(name, options, false);
}

export function watch(name: string | undefined, options: ViewerOptions): Promise<void> {
  return serve(name, options, true);
}
