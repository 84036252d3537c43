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
CREATE TABLE "stale_days" (
    "day" DATE NOT NULL,
    "transaction_id" BIGINT NOT NULL DEFAULT txid_current(),
    "marked_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "stale_days_pkey" PRIMARY KEY ("day","transaction_id","marked_at")
);

-- CreateTable
CREATE TABLE "usage_sums" (
    "day" DATE NOT NULL,
    "days" SMALLINT NOT NULL,
    "layout" TEXT NOT NULL,
    "agent" TEXT,
    "model" TEXT,
    "repo" TEXT,
    "person_id" UUID,
    "branch" TEXT,
    "client_version" TEXT,
    "channel" TEXT,
    "has_seat" BOOLEAN,
    "input" BIGINT,
    "output" BIGINT,
    "cache_read" BIGINT,
    "cache_write" BIGINT,
    "requests" INTEGER,
    "usd" DECIMAL(32,16),
    "unpriced_requests" INTEGER,
    "estimated_requests" INTEGER,
    "estimated_input" BIGINT,
    "estimated_output" BIGINT,
    "input_beside_cache" BIGINT,
    "write_beside_cache" BIGINT,
    "session_ids" TEXT
);

-- CreateTable
CREATE TABLE "cause_sums" (
    "day" DATE NOT NULL,
    "days" SMALLINT NOT NULL,
    "layout" TEXT NOT NULL,
    "agent" TEXT,
    "model" TEXT,
    "repo" TEXT,
    "person_id" UUID,
    "client_version" TEXT,
    "unit_price" DOUBLE PRECISION,
    "requests" INTEGER,
    "startup_usd" DECIMAL(32,16),
    "prompts_usd" DECIMAL(32,16),
    "replies_usd" DECIMAL(32,16),
    "tools_usd" DECIMAL(32,16),
    "summary_usd" DECIMAL(32,16),
    "idle_rebuild_usd" DECIMAL(32,16),
    "switch_rebuild_usd" DECIMAL(32,16),
    "other_rebuild_usd" DECIMAL(32,16),
    "output_usd" DECIMAL(32,16),
    "unrecorded_usd" DECIMAL(32,16),
    "session_ids" TEXT
);

-- CreateTable
CREATE TABLE "tool_sums" (
    "day" DATE NOT NULL,
    "days" SMALLINT NOT NULL,
    "layout" TEXT NOT NULL,
    "agent" TEXT,
    "model" TEXT,
    "repo" TEXT,
    "person_id" UUID,
    "client_version" TEXT,
    "unit_price" DOUBLE PRECISION,
    "tool" TEXT,
    "server" TEXT,
    "skill" TEXT,
    "calls" INTEGER,
    "errors" INTEGER,
    "repeats" INTEGER,
    "results" INTEGER,
    "result_chars" BIGINT,
    "result_tokens" BIGINT,
    "largest_result_chars" BIGINT,
    "usd" DECIMAL(32,16),
    "weight" DOUBLE PRECISION,
    "session_ids" TEXT
);

-- CreateTable
CREATE TABLE "saving_sums" (
    "day" DATE NOT NULL,
    "days" SMALLINT NOT NULL,
    "layout" TEXT NOT NULL,
    "agent" TEXT,
    "model" TEXT,
    "repo" TEXT,
    "person_id" UUID,
    "kind" TEXT,
    "name" TEXT,
    "category" TEXT,
    "saved" DECIMAL(32,16),
    "saved_cache" DECIMAL(32,16),
    "saved_compaction" DECIMAL(32,16),
    "saved_cache_compaction" DECIMAL(32,16),
    "saved_model" DECIMAL(32,16),
    "saved_cache_model" DECIMAL(32,16),
    "saved_compaction_model" DECIMAL(32,16),
    "saved_all" DECIMAL(32,16),
    "saved_per_token" DECIMAL(32,16),
    "recorded_usd" DECIMAL(32,16),
    "occurrences" INTEGER,
    "tokens" BIGINT,
    "estimates" INTEGER
);

-- CreateTable
CREATE TABLE "flag_sums" (
    "day" DATE NOT NULL,
    "days" SMALLINT NOT NULL,
    "layout" TEXT NOT NULL,
    "agent" TEXT,
    "model" TEXT,
    "repo" TEXT,
    "kind" TEXT,
    "severity" TEXT,
    "is_dismissed" BOOLEAN,
    "flags" INTEGER,
    "usd" DECIMAL(32,16),
    "session_ids" TEXT
);

-- CreateTable
CREATE TABLE "session_sums" (
    "day" DATE NOT NULL,
    "days" SMALLINT NOT NULL,
    "layout" TEXT NOT NULL,
    "agent" TEXT,
    "model" TEXT,
    "repo" TEXT,
    "sessions" INTEGER,
    "startup_contexts" TEXT,
    "peak_contexts" TEXT,
    "measured_instructions" TEXT,
    "assumed_instructions" TEXT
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
CREATE INDEX "usage_sums_layout_days_day_idx" ON "usage_sums"("layout", "days", "day");

-- CreateIndex
CREATE INDEX "cause_sums_layout_days_day_idx" ON "cause_sums"("layout", "days", "day");

-- CreateIndex
CREATE INDEX "tool_sums_layout_days_day_idx" ON "tool_sums"("layout", "days", "day");

-- CreateIndex
CREATE INDEX "saving_sums_layout_days_day_idx" ON "saving_sums"("layout", "days", "day");

-- CreateIndex
CREATE INDEX "flag_sums_layout_days_day_idx" ON "flag_sums"("layout", "days", "day");

-- CreateIndex
CREATE INDEX "session_sums_layout_days_day_idx" ON "session_sums"("layout", "days", "day");

-- CreateIndex
CREATE INDEX "cause_facts_person_id_day_idx" ON "cause_facts"("person_id", "day");

-- CreateIndex
CREATE INDEX "tool_facts_person_id_day_idx" ON "tool_facts"("person_id", "day");

-- CreateIndex
CREATE INDEX "saving_facts_person_id_day_idx" ON "saving_facts"("person_id", "day");

-- CreateIndex
CREATE INDEX "instruction_facts_repo_person_id_idx" ON "instruction_facts"("repo", "person_id");

-- CreateIndex
CREATE INDEX "sessions_shared_idx" ON "sessions"("id") WHERE (shared_at IS NOT NULL);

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
