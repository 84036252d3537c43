import { apiErrorSchema } from '@burnwhy/contract';
import { applyDecorators, HttpCode, HttpStatus, type INestApplication } from '@nestjs/common';
import {
  ApiOperation,
  ApiResponse,
  type ApiResponseOptions,
  DocumentBuilder,
  SwaggerModule,
} from '@nestjs/swagger';
import type { z } from 'zod';

type MediaType = `${string}/${string}`;

function bodyOf(reply: z.ZodType | MediaType | null): ApiResponseOptions {
  if (typeof reply === 'string') return { content: { [reply]: { schema: { type: 'string' } } } };
  return reply ? { standardSchema: reply } : {};
}

/** Sets a route's status, and documents what it does and returns: JSON, a file or nothing. */
export function Replies(
  summary: string,
  reply: z.ZodType | MediaType | null,
  status = HttpStatus.OK,
): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'Success', ...bodyOf(reply) }),
    ApiResponse({ status: 'default', description: 'Failure', standardSchema: apiErrorSchema }),
  );
}

export function serveOpenApi(app: INestApplication, cookieName: string): void {
  const outline = new DocumentBuilder()
    .setTitle('Burnwhy API')
    .setDescription('Dollars are estimates at list or configured prices, never the invoice.')
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'bw_SCOPE_SECRET' })
    .addCookieAuth(cookieName)
    .build();

  SwaggerModule.setup('api/docs', app, () => SwaggerModule.createDocument(app, outline), {
    customSiteTitle: 'Burnwhy API',
    jsonDocumentUrl: 'api/docs/openapi.json',
    raw: ['json'],
    // Swagger UI would otherwise show this server's address to its makers' validator.
    swaggerOptions: { validatorUrl: null },
  });
}
