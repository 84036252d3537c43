-- DropIndex
DROP INDEX "sessions_changed_idx";

-- AlterTable
ALTER TABLE "sessions" ADD COLUMN     "is_live" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "size_bound" INTEGER NOT NULL DEFAULT 0;

-- CreateIndex
CREATE INDEX "sessions_changed_idx" ON "sessions"("is_live" DESC, "not_before") WHERE (revision > analysed_revision);

-- CreateIndex
CREATE INDEX "sessions_failing_idx" ON "sessions"("id") WHERE (failures > 0);
