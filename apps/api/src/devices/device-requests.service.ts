import {
  DEVICE_CODE_LETTERS,
  deviceCodeSchema,
  type DeviceRequest,
  type DeviceStatus,
  type DeviceTicket,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Injectable, NotFoundException } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import { DEVICE_CODE_LIFETIME_MINUTES } from '../auth/lifetimes';
import { RateLimits } from '../auth/rate-limits';
import { Database } from '../database/database';
import type { Person } from '../people/person';
import { hashOf, newTokenSecret } from '../tokens/secrets';
import { TokensService } from '../tokens/tokens.service';

const REQUESTS_PER_NETWORK = 100;
const WRONG_CODES_PER_PERSON = 10;

function newCode(): string {
  const letter = (): string => DEVICE_CODE_LETTERS.charAt(randomInt(DEVICE_CODE_LETTERS.length));
  return deviceCodeSchema.parse(Array.from({ length: 8 }, letter).join(''));
}

const unknownCode = (): Error =>
  new NotFoundException(t('No device is waiting with that code. It may have expired.'));

/**
 * A device is handed its secret at the start, and approval makes that secret a token. So only a
 * hash is ever stored, and a lost reply loses nothing. better-auth's device flow would give the
 * device a whole login instead.
 */
@Injectable()
export class DeviceRequestsService {
  constructor(
    private readonly database: Database,
    private readonly tokens: TokensService,
    private readonly limits: RateLimits,
  ) {}

  async open(network: string): Promise<DeviceTicket> {
    await this.limits.spend({ key: `devices from ${network}`, max: REQUESTS_PER_NETWORK });
    const requests = this.database.prisma.deviceRequest;
    await requests.deleteMany({ where: { expiresAt: { lte: new Date() } } });

    const [code, secret] = [newCode(), newTokenSecret('ship')];
    const expiresInSeconds = DEVICE_CODE_LIFETIME_MINUTES * 60;
    const expiresAt = new Date(Date.now() + expiresInSeconds * 1000);
    await requests.create({ data: { code, hash: hashOf(secret), network, expiresAt } });
    return { code, secret, expiresInSeconds };
  }

  async statusOf(secret: string): Promise<DeviceStatus['status']> {
    if (await this.tokens.authenticate(secret)) return 'approved';
    const request = await this.database.prisma.deviceRequest.findUnique({
      where: { hash: hashOf(secret), expiresAt: { gt: new Date() } },
    });
    if (!request) return 'expired';
    return request.approved === false ? 'denied' : 'pending';
  }

  async describe(person: Person, code: string, network: string): Promise<DeviceRequest> {
    const request = await this.findWaiting(person, code);
    return { sameNetwork: request.network === network };
  }

  async approve(person: Person, code: string, name: string): Promise<void> {
    const hash = await this.decide(person, code, true);
    await this.tokens.register(person, person, { name, scope: 'ship' }, hash);
  }

  async deny(person: Person, code: string): Promise<void> {
    await this.decide(person, code, false);
  }

  /** Returns the hash of the device's secret, to only one of several who decide at once. */
  private async decide(person: Person, code: string, approved: boolean): Promise<string> {
    const { hash } = await this.findWaiting(person, code);
    const { count } = await this.database.prisma.deviceRequest.updateMany({
      where: { hash, approved: null },
      data: { approved },
    });
    if (count === 0) throw unknownCode();
    return hash;
  }

  /** Whoever guessed a colleague's code would be sent that colleague's sessions. */
  private findWaiting({ id }: Person, typed: string): Promise<{ hash: string; network: string }> {
    const limit = { key: `device codes of ${id}`, max: WRONG_CODES_PER_PERSON };
    return this.limits.guess([limit], async () => {
      const request = await this.database.prisma.deviceRequest.findUnique({
        where: {
          code: deviceCodeSchema.safeParse(typed).data ?? '',
          approved: null,
          expiresAt: { gt: new Date() },
        },
      });
      if (!request) throw unknownCode();
      return request;
    });
  }
}
