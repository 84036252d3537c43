import { apiErrorSchema } from '@burnwhy/contract';
import { applyDecorators, HttpCode, HttpStatus, type INestApplication } from '@nestjs/common';
import { ApiOperation, ApiResponse, DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import type { z } from 'zod';

/** Sets a route's status, and documents what it does and returns. */
export function Replies(
  summary: string,
  schema: z.ZodType | null,
  status = HttpStatus.OK,
): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'Success', ...(schema && { standardSchema: schema }) }),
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
