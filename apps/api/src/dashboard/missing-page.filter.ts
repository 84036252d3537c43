import { type ArgumentsHost, Catch, type ExceptionFilter, NotFoundException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sendError } from '../http/error.filter';

const PAGE = '404.html';

/** Shows the dashboard's own page for an unknown address. The API goes on answering in JSON. */
@Catch(NotFoundException)
export class MissingPageFilter implements ExceptionFilter {
  constructor(private readonly root: string) {}

  catch({ message }: NotFoundException, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const { method, url } = reply.request;
    if (method !== 'GET' || url.startsWith('/api/')) {
      sendError(reply, { statusCode: 404, message });
    } else if (existsSync(join(this.root, PAGE))) {
      void reply.status(404).sendFile(PAGE, { etag: false, lastModified: false });
    } else {
      sendError(reply, {
        statusCode: 404,
        message: 'The dashboard has not been built. Run "npm run build".',
      });
    }
  }
}
