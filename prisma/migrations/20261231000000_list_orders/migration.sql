-- The usual orders of the session and flag lists, so that a page of everyone's stops at its last row.

CREATE INDEX "session_facts_last_active_at_idx" ON "session_facts"("last_active_at" DESC NULLS LAST);

CREATE INDEX "session_facts_usd_idx" ON "session_facts"("usd" DESC NULLS LAST);

CREATE INDEX "flags_usd_idx" ON "flags"("usd" DESC NULLS LAST);
