import type { ApiError } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Database } from '../database/database';
import { isOutage } from '../database/outage';
import type { Log } from '../logging/log';
import { TooManyRequestsException } from './too-many-requests';

const HEADERS_BY_STATUS: Partial<Record<number, Record<string, string>>> = {
  401: { 'www-authenticate': 'Bearer' },
  503: { 'retry-after': '5' },
};

export function sendError(reply: FastifyReply, { statusCode, message }: ApiError): void {
  void reply
    .status(statusCode)
    .headers(HEADERS_BY_STATUS[statusCode] ?? {})
    .send({ statusCode, message });
}

/** Turns whatever was thrown into an ApiError. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  async catch(error: unknown, host: ArgumentsHost): Promise<void> {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    if (error instanceof TooManyRequestsException)
      reply.header('retry-after', error.retryAfterSeconds);
    sendError(reply, await this.explain(error, reply));
  }

  private async explain(error: unknown, { request }: FastifyReply): Promise<ApiError> {
    if (error instanceof HttpException) {
      return { statusCode: error.getStatus(), message: error.message };
    }
    if (await isOutage(error, this.database)) {
      this.log.warn('Refusing requests while the database is unavailable', error);
      return { statusCode: 503, message: t('The database is unavailable. Try again shortly.') };
    }
    const route = `${request.method} ${request.routeOptions.url ?? ''}`;
    this.log.error('A request failed', error, { route });
    return { statusCode: 500, message: t("Something went wrong. The server's log has the cause.") };
  }
}
