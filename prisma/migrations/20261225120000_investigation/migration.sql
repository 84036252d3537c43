-- DropIndex
DROP INDEX "sessions_changed_idx";

-- AlterTable
ALTER TABLE "sessions" ADD COLUMN     "is_live" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "size_bound" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "texts" ADD COLUMN     "folded" TEXT,
ADD COLUMN     "grams" SMALLINT[],
ADD COLUMN     "ref" BIGINT;

-- AlterTable
ALTER TABLE "team" ADD COLUMN     "worker_version" TEXT;

-- CreateTable
CREATE TABLE "own_budgets" (
    "person_id" UUID NOT NULL,
    "agent" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "amount" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "own_budgets_pkey" PRIMARY KEY ("person_id","agent","period")
);

-- CreateTable
CREATE TABLE "session_notes" (
    "session_id" INTEGER NOT NULL,
    "name" TEXT,
    "pinned" BOOLEAN NOT NULL DEFAULT false,
    "tags" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "note" TEXT,
    "folded_name" TEXT,
    "folded_tags" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "session_notes_pkey" PRIMARY KEY ("session_id")
);

-- CreateTable
CREATE TABLE "receipts" (
    "id" UUID NOT NULL,
    "batches" BIGINT NOT NULL,

    CONSTRAINT "receipts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "outlines" (
    "session_id" INTEGER NOT NULL,
    "repos" TEXT NOT NULL,
    "branch" TEXT NOT NULL,
    "opening" BIGINT,
    "threads" TEXT[],
    "kinds" TEXT[],
    "days" DATE[],
    "models" TEXT[],
    "tools" TEXT[],
    "servers" TEXT[],
    "failed" BOOLEAN[],
    "inherited" BOOLEAN[],
    "programs" TEXT[],
    "paths" TEXT[],
    "traits" INTEGER[],
    "refs" BIGINT[],
    "result_refs" BIGINT[],
    "places" JSON NOT NULL,

    CONSTRAINT "outlines_pkey" PRIMARY KEY ("session_id")
);

-- CreateIndex
CREATE INDEX "sessions_changed_idx" ON "sessions"("is_live" DESC, "not_before") WHERE (revision > analysed_revision);

-- CreateIndex
CREATE INDEX "sessions_failing_idx" ON "sessions"("id") WHERE (failures > 0);

-- CreateIndex
CREATE INDEX "texts_session_id_ref_idx" ON "texts"("session_id", "ref");

-- CreateIndex
CREATE INDEX "texts_unindexed_idx" ON "texts"("session_id") WHERE (ref IS NULL);

-- CreateIndex
CREATE INDEX "texts_grams_idx" ON "texts" USING GIN ("grams" array_ops);

-- AddForeignKey
ALTER TABLE "own_budgets" ADD CONSTRAINT "own_budgets_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "session_notes" ADD CONSTRAINT "session_notes_session_id_fkey" FOREIGN KEY ("session_id") REFERENCES "sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "outlines" ADD CONSTRAINT "outlines_session_id_fkey" FOREIGN KEY ("session_id") REFERENCES "sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE;
