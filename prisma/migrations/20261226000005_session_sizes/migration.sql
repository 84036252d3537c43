-- Ingest adds to this from now on. Without a start, a stored session could grow past the size limit.
UPDATE "sessions" SET "size_bound" =
  (SELECT count(*) FROM "records" WHERE "session_id" = "id")
  + (SELECT count(*) FROM "requests" WHERE "session_id" = "id");
