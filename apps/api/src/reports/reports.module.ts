import { Module } from '@nestjs/common';
import { CausesModule } from './causes/causes.module';
import { ContextModule } from './context/context.module';
import { CoverageModule } from './coverage/coverage.module';
import { FixesModule } from './fixes/fixes.module';
import { FlagsModule } from './flags/flags.module';
import { ReposModule } from './repos/repos.module';
import { SavingsModule } from './savings/savings.module';
import { SessionsModule } from './sessions/sessions.module';
import { SpendModule } from './spend/spend.module';
import { StatusModule } from './status/status.module';
import { ToolsModule } from './tools/tools.module';
import { UsageModule } from './usage/usage.module';

@Module({
  imports: [
    UsageModule,
    SpendModule,
    CausesModule,
    SavingsModule,
    FixesModule,
    ContextModule,
    ToolsModule,
    FlagsModule,
    SessionsModule,
    ReposModule,
    CoverageModule,
    StatusModule,
  ],
})
export class ReportsModule {}
