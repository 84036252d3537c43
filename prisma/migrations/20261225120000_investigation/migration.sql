-- DropIndex
DROP INDEX "sessions_changed_idx";

-- AlterTable
ALTER TABLE "sessions" ADD COLUMN     "is_live" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "size_bound" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "own_budgets" (
    "person_id" UUID NOT NULL,
    "agent" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "amount" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "own_budgets_pkey" PRIMARY KEY ("person_id","agent","period")
);

-- CreateIndex
CREATE INDEX "sessions_changed_idx" ON "sessions"("is_live" DESC, "not_before") WHERE (revision > analysed_revision);

-- CreateIndex
CREATE INDEX "sessions_failing_idx" ON "sessions"("id") WHERE (failures > 0);

-- AddForeignKey
ALTER TABLE "own_budgets" ADD CONSTRAINT "own_budgets_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE CASCADE ON UPDATE CASCADE;
