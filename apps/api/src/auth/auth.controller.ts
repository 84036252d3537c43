import { Controller, Get, HttpStatus, Post, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Replies } from '../http/openapi';
import { Allow } from './access';
import { AuthService } from './auth.service';

// A mangled link should end on the sign-in page like any other bad one, not on an error in JSON.
const linkSchema = z.object({ token: z.string().catch('') });
const signedOutSchema = z.object({ success: z.literal(true) });

@Controller('api/auth')
export class AuthController {
  constructor(private readonly auth: AuthService) {}

  @Get('magic-link/verify')
  @Allow('anyone')
  @Replies('Use a sign-in link, and go on to the dashboard', null, HttpStatus.FOUND)
  async signIn(
    @Query({ schema: linkSchema }) { token }: z.infer<typeof linkSchema>,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    // Programs that check a link before its owner clicks it must not use it up.
    if (request.method === 'HEAD') return reply.redirect('/sign-in/');

    const { cookies, page } = await this.auth.signIn(token, request.headers);
    return reply.header('set-cookie', cookies).redirect(page);
  }

  @Post('sign-out')
  @Allow('anyone')
  @Replies('Sign this browser out', signedOutSchema)
  async signOut(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<z.infer<typeof signedOutSchema>> {
    reply.header('set-cookie', await this.auth.signOut(request.headers));
    return { success: true };
  }
}
