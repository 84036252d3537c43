import { t } from '@burnwhy/messages';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { CONFIG, type Config } from '../config/config';
import { UsageError } from '../config/usage-error';
import { openClient, type OtlpClient, type Outcome } from './otlp/client';
import { type OtlpSettings, otlpSettingsOf } from './otlp/settings';
import type { Span } from './trace/span';

export const exportIsOff = (): string =>
  t('Span export is off. Set OTEL_EXPORTER_OTLP_ENDPOINT to turn it on.');

/** The backend that this process's environment names, if it names one. */
@Injectable()
export class Receiver implements OnApplicationShutdown {
  readonly settings: OtlpSettings | null;
  private client?: Promise<OtlpClient>;

  constructor(@Inject(CONFIG) { env }: Config) {
    this.settings = otlpSettingsOf(env);
  }

  /** Tells one address from another, whatever the credentials. */
  get id(): number {
    const { origin, pathname } = this.required().url;
    return createHash('sha256')
      .update(origin + pathname)
      .digest()
      .readInt32BE();
  }

  async send(spans: readonly Span[], signal: AbortSignal): Promise<Outcome> {
    const client = await (this.client ??= openClient(this.required()));
    return client.send(spans, signal);
  }

  async onApplicationShutdown(): Promise<void> {
    const client = await this.client?.catch(() => undefined);
    client?.close();
  }

  private required(): OtlpSettings {
    if (!this.settings) throw new UsageError(exportIsOff());
    return this.settings;
  }
}
