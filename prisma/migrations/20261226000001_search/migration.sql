-- SQL_ASCII keeps bytes as they come. Any other encoding would refuse text in most languages.
DO $$
BEGIN
  IF current_setting('server_encoding') NOT IN ('UTF8', 'SQL_ASCII') THEN
    RAISE EXCEPTION 'The database''s encoding is %, which cannot hold every transcript. Use one made with: CREATE DATABASE burnwhy ENCODING ''UTF8'' LOCALE ''C'' TEMPLATE template0',
      current_setting('server_encoding');
  END IF;
END $$;

-- A search reads many folded texts, and unpacking them would take most of its time. Hashes do not compress.
ALTER TABLE "texts" ALTER "folded" SET STORAGE EXTERNAL, ALTER "grams" SET STORAGE EXTERNAL;

-- No query needs statistics of these, which are slow to gather.
ALTER TABLE "texts" ALTER "folded" SET STATISTICS 0, ALTER "grams" SET STATISTICS 0;

-- Every analysis replaces its session's outline.
ALTER TABLE "outlines" SET (autovacuum_vacuum_scale_factor = 0.02);

-- Analysis gives the stored sessions their outlines. The server indexes the stored texts by itself.
UPDATE "sessions" SET "analysed_epoch" = 0;
