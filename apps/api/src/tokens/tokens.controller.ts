import {
  type CreatedToken,
  createdTokenSchema,
  type NewToken,
  newTokenSchema,
  type TokenList,
  tokenListSchema,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import {
  Body,
  Controller,
  Delete,
  Get,
  HttpStatus,
  NotFoundException,
  Param,
  Post,
} from '@nestjs/common';
import { Allow, Caller } from '../auth/access';
import { Replies } from '../http/openapi';
import type { Person } from '../people/person';
import { TokensService } from './tokens.service';

@Controller('api/v1/tokens')
export class TokensController {
  constructor(private readonly tokens: TokensService) {}

  @Get()
  @Allow('member')
  @Replies('Your tokens, newest first', tokenListSchema)
  async list(@Caller() person: Person): Promise<TokenList> {
    const tokens = await this.tokens.list(person);
    return { tokens: tokens.map(({ email, ...token }) => token) };
  }

  @Post()
  @Allow('member')
  @Replies('Create a token. Its secret is shown only here', createdTokenSchema, HttpStatus.CREATED)
  create(
    @Caller() person: Person,
    @Body({ schema: newTokenSchema }) token: NewToken,
  ): Promise<CreatedToken> {
    return this.tokens.create(person, person, token);
  }

  @Delete(':id')
  @Allow('member')
  @Replies('Revoke one of your tokens', null, HttpStatus.NO_CONTENT)
  async revoke(@Caller() person: Person, @Param('id') id: string): Promise<void> {
    const found = await this.tokens.revoke(person, person, id);
    if (!found) throw new NotFoundException(t('You have no such token.'));
  }
}
