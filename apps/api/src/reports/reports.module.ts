import { Module } from '@nestjs/common';
import { ContextModule } from './context/context.module';
import { FlagsModule } from './flags/flags.module';
import { ReposModule } from './repos/repos.module';
import { SessionsModule } from './sessions/sessions.module';
import { SpendModule } from './spend/spend.module';
import { StatusModule } from './status/status.module';
import { UsageModule } from './usage/usage.module';

@Module({
  imports: [
    UsageModule,
    SpendModule,
    ContextModule,
    FlagsModule,
    SessionsModule,
    ReposModule,
    StatusModule,
  ],
})
export class ReportsModule {}
