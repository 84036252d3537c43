import { deviceStatusSchema, deviceTicketSchema, sentences } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { CommandError, EXIT } from '../errors';
import { refusalBy } from '../network/answers';
import { jsonOf, send, Unreachable } from '../network/request';

const TIMEOUT_MS = 30_000;
const POLL_MS = 2000;

/** What the person needs in order to approve this device. */
export interface Approval {
  code: string;
  /** The page to open, in any browser. */
  page: string;
  minutes: number;
}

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
      if (isLate || !(error instanceof Unreachable)) throw error;
    }
  }
}

async function post<Reply>(
  url: string,
  route: string,
  body: object,
  schema: z.ZodType<Reply>,
): Promise<Reply> {
  const response = await send(url, `/api/auth/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { status } = response;
  const ok = status < 300;
  const json = jsonOf(response);
  const reply = schema.safeParse(json);
  if (ok && reply.success) return reply.data;

  if (ok) throw new Unreachable(t("The reply from {url} is not Burnwhy's.", { url }));
  const said = refusalBy(url, status, json);
  if (status === 408 || status === 429 || status >= 500) throw new Unreachable(said);
  throw new CommandError(sentences(said, t("Is that the server's address?")), EXIT.usage);
}
