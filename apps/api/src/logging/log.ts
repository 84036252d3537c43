import type { LoggerService } from '@nestjs/common';
import { destination, type DestinationStream, type Level, type Logger, pino } from 'pino';

type Fields = Record<string, unknown>;

const REPEAT_AFTER_MS = 60_000;

/** JSON lines on standard error, which leaves standard output to what a command prints. */
export class Log {
  private readonly logger: Logger;
  private readonly lastWarned = new Map<string, number>();

  constructor(
    level: Level | 'silent',
    stream: DestinationStream = destination({ dest: 2, sync: true }),
  ) {
    this.logger = pino(
      {
        level,
        base: { pid: process.pid },
        timestamp: pino.stdTimeFunctions.isoTime,
        formatters: { level: (label) => ({ level: label }) },
      },
      stream,
    );
  }

  debug(message: string, fields: Fields = {}): void {
    this.logger.debug(fields, message);
  }

  info(message: string, fields: Fields = {}): void {
    this.logger.info(fields, message);
  }

  /** For trouble that lasts, such as an outage: one line a minute says as much as a thousand. */
  warn(message: string, cause?: unknown): void {
    const now = Date.now();
    if (now - (this.lastWarned.get(message) ?? 0) < REPEAT_AFTER_MS) return;
    this.lastWarned.set(message, now);
    this.logger.warn(cause === undefined ? {} : { cause: messageOf(cause) }, message);
  }

  /** Keeps an error's message and stack only: drivers attach rows and connection settings. */
  error(message: string, cause: unknown, fields: Fields = {}): void {
    const stack = cause instanceof Error ? cause.stack : undefined;
    this.logger.error({ ...fields, cause: messageOf(cause), stack }, message);
  }

  /** Nest announces every module and route as it starts, which only a debugger wants. */
  forNest(): LoggerService {
    return {
      log: (message) => this.debug(messageOf(message)),
      warn: (message) => this.warn(messageOf(message)),
      error: (cause) => this.error('Nest reported an error', cause),
    };
  }
}

export function messageOf(error: unknown): string {
  // A refused connection to a name with several addresses has its messages one level down.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
