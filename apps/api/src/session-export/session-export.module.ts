import { Module } from '@nestjs/common';
import { SessionViewModule } from '../session-view/session-view.module';
import { SessionExportController } from './session-export.controller';

@Module({ imports: [SessionViewModule], controllers: [SessionExportController] })
export class SessionExportModule {}
