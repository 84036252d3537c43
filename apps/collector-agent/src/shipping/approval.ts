import { deviceStatusSchema, deviceTicketSchema, sentences } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { CommandError, EXIT, messageOf } from '../errors';
import { refusalBy } from '../network/answers';
import { VERSION } from '../version';

const TIMEOUT_MS = 30_000;
const POLL_MS = 2000;

/** What the person needs in order to approve this device. */
export interface Approval {
  code: string;
  /** The page to open, in any browser. */
  page: string;
  minutes: number;
}

/** A failure that time may heal. */
class Unavailable extends CommandError {}

/** Returns a ship token once its code has been approved. Nothing about this machine is sent. */
export async function tokenByApproval(
  url: string,
  show: (approval: Approval) => void,
  pollMs = POLL_MS,
): Promise<string> {
  const { code, secret, expiresInSeconds } = await post(url, 'device', {}, deviceTicketSchema);
  const deadline = Date.now() + expiresInSeconds * 1000;
  show({ code, page: `${url}/connect/?code=${code}`, minutes: Math.ceil(expiresInSeconds / 60) });

  for (;;) {
    await sleep(pollMs);
    const isLate = Date.now() > deadline;
    try {
      const { status } = await post(url, 'device/status', { secret }, deviceStatusSchema);
      if (status === 'approved') return secret;
      if (status === 'denied') throw new CommandError(t('The code was denied in the browser.'));
      if (status === 'expired' || isLate) {
        throw new CommandError(t('The code expired before it was approved. Connect again.'));
      }
    } catch (error) {
      if (isLate || !(error instanceof Unavailable)) throw error;
    }
  }
}

async function post<Reply>(
  url: string,
  route: string,
  body: object,
  schema: z.ZodType<Reply>,
): Promise<Reply> {
  const response = await fetch(`${url}/api/auth/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'user-agent': `burnwhy/${VERSION}` },
    body: JSON.stringify(body),
    // The secret goes to the address that the person chose, and to no other.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: unknown) => {
    const cause = messageOf((error as Error).cause ?? error);
    throw new Unavailable(t('Cannot reach {server}: {cause}.', { server: url, cause }));
  });
  const json: unknown = await response.json().catch(() => undefined);
  const reply = schema.safeParse(json);
  if (response.ok && reply.success) return reply.data;

  const { ok, status } = response;
  if (ok) throw new Unavailable(t("The reply from {url} is not Burnwhy's.", { url }));
  const said = refusalBy(url, status, json);
  if (status === 408 || status === 429 || status >= 500) throw new Unavailable(said);
  throw new CommandError(sentences(said, t("Is that the server's address?")), EXIT.usage);
}
