import { t } from '@burnwhy/messages';
import { storeAt } from '@burnwhy/normalize';
import launch from 'open';
import { chooseSession, type AnalysisOptions } from '../history/choose-session';
import type { LocalSession } from '../history/local-sessions';
import { findStores, sourcesOf } from '../machine/stores';
import { colors, print, printable, warn } from '../terminal/output';
import { shelfApi } from '../viewer/api';
import { startViewer } from '../viewer/server';
import { Shelf } from '../viewer/shelf';

interface OpenOptions extends AnalysisOptions {
  port: number;
  browser: boolean;
}

/** A transcript from elsewhere than the agents' own folders is shown by itself. */
function shelfAround({ sources }: LocalSession, options: AnalysisOptions): Shelf {
  const own = new Set(sourcesOf(findStores()).map(({ source }) => source.path));
  const outside = sources.find(({ source }) => !own.has(source.path));
  if (!outside) return new Shelf(options, findStores);
  return new Shelf(options, () => [storeAt(outside.source.path)], true);
}

async function openInBrowser(address: string): Promise<void> {
  const explain = (): void => warn(t('No browser could be started. Open the link yourself.'));
  await launch(address).then((opener) => opener.on('error', explain), explain);
}

async function serve(
  name: string | undefined,
  options: OpenOptions,
  follow: boolean,
): Promise<void> {
  const { chosen } = chooseSession(name, options);
  const shelf = shelfAround(chosen, options);
  const viewer = await startViewer(shelfApi(shelf), options.port);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, viewer.close);

  const page = `/session/?id=${chosen.session.key}${follow ? '&follow=1' : ''}`;
  print(
    t('Session {id} is at', { id: printable(chosen.session.nativeId) }),
    `  ${viewer.linkTo(page)}`,
    colors.dim(t('Only this machine can reach it, and only with this link. Ctrl-C stops it.')),
  );
  if (options.browser) await openInBrowser(viewer.ticketTo(page));
}

export function open(name: string | undefined, options: OpenOptions): Promise<void> {
  return serve(name, options, false);
}

export function watch(name: string | undefined, options: OpenOptions): Promise<void> {
  return serve(name, options, true);
}
