import { Module } from '@nestjs/common';
import { DownloadsController } from './downloads.controller';
import { DownloadsRepository } from './downloads.repository';

@Module({ controllers: [DownloadsController], providers: [DownloadsRepository] })
export class DownloadsModule {}
