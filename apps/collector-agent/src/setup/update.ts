import { t } from '@burnwhy/messages';
import { CommandError, EXIT } from '../errors';
import { ownFolders } from '../machine/folders';
import { ownPackage } from '../machine/own-package';
import { Service } from '../service/service';
import { noteActivity } from '../state/activity';
import { requireConnection } from '../state/connection';
import { print, printable } from '../terminal/output';
import { warnOfPlainHttp } from '../views/shipping-wording';
import { fetchRelease, fetchTarball } from './release';
import { replacePackage } from './replace-package';

/** The only way in which a server's code comes to run here, and only a person starts it. */
export async function update(given: string | undefined): Promise<void> {
  const folders = ownFolders();
  const url = given ?? requireConnection(folders).url;
  warnOfPlainHttp(url);
  const release = await fetchRelease(url);
  const offered = t('{version} (build {build})', {
    version: release.version,
    build: release.build,
  });
  const { root, build, isShipperAlone } = ownPackage();
  if (build === release.build) {
    print(t('This is already the shipper that {url} offers: {offered}.', { url, offered }));
    return;
  }
  if (!isShipperAlone) {
    throw new CommandError(
      t(
        '{url} offers {offered}, but the copy in {root} has the server in it too, and is left alone. Update it the way that you installed it.',
        { url, offered, root },
      ),
      EXIT.usage,
    );
  }

  replacePackage(root, await fetchTarball(url, release));
  // Whatever held the former shipper up is for the new one to find again.
  noteActivity(folders, { problem: null });
  print(t('Installed {offered} in {root}.', { offered, root: printable(root) }));
  if (await new Service(folders).restartIfFrom(root)) print(t('Restarted the service.'));
}
