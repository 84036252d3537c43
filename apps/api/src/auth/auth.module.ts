import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { TokensModule } from '../tokens/tokens.module';
import { AccessGuard } from './access.guard';
import { AuthController } from './auth.controller';
import { AuthService } from './auth.service';
import { BetterAuth } from './better-auth';

@Module({
  imports: [TokensModule],
  controllers: [AuthController],
  providers: [AuthService, BetterAuth, { provide: APP_GUARD, useClass: AccessGuard }],
})
export class AuthModule {}
