import {
  SHIPPER_RELEASE_PATH,
  SHIPPER_TARBALL_PATH,
  shipperReleaseSchema,
  type ShipperRelease,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { hash } from 'node:crypto';
import { CommandError } from '../errors';
import { answerOf, failureOf } from '../network/answers';
import { send, type Reply } from '../network/request';

const DOWNLOAD_MS = 300_000;

function get(url: string, path: string, timeoutMs: number): Promise<Reply> {
  return send(url, path, { method: 'GET', signal: AbortSignal.timeout(timeoutMs) });
}

/** The shipper that a server offers. Asking needs no token, and no common wire format. */
export async function fetchRelease(url: string, timeoutMs = DOWNLOAD_MS): Promise<ShipperRelease> {
  const reply = await get(url, SHIPPER_RELEASE_PATH, timeoutMs);
  if (reply.status === 404) throw new CommandError(t('{url} offers no shipper.', { url }));
  const answer = answerOf(url, reply, shipperReleaseSchema);
  if (answer.kind !== 'ok') throw new CommandError(answer.word);
  return answer.value;
}

export async function fetchTarball(url: string, { integrity }: ShipperRelease): Promise<Buffer> {
  const reply = await get(url, SHIPPER_TARBALL_PATH, DOWNLOAD_MS);
  const failure = failureOf(url, reply);
  if (failure) throw new CommandError(failure.word);
  if (`sha512-${hash('sha512', reply.body, 'base64')}` === integrity) return reply.body;
  throw new CommandError(
    t(
      'The download does not match the checksum that the server gave, so nothing was changed. Try again.',
    ),
  );
}
