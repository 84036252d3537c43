-- Whatever can change a day's sums marks that day as stale, in the same transaction. Triggers do it,
-- so that no way of writing can forget to, not even a cascade.

CREATE FUNCTION mark_days_of_facts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO stale_days (day) SELECT DISTINCT day FROM removed ON CONFLICT DO NOTHING;
  END IF;
  IF TG_OP <> 'DELETE' THEN
    INSERT INTO stale_days (day) SELECT DISTINCT day FROM added ON CONFLICT DO NOTHING;
  END IF;
  RETURN NULL;
END $$;

DO $$
DECLARE
  facts text;
BEGIN
  FOREACH facts IN ARRAY ARRAY[
    'usage_facts', 'cause_facts', 'tool_facts', 'saving_facts', 'session_facts', 'flags'
  ] LOOP
    EXECUTE format('
      CREATE TRIGGER mark_inserted AFTER INSERT ON %1$I
        REFERENCING NEW TABLE AS added EXECUTE FUNCTION mark_days_of_facts();
      CREATE TRIGGER mark_updated AFTER UPDATE ON %1$I
        REFERENCING OLD TABLE AS removed NEW TABLE AS added EXECUTE FUNCTION mark_days_of_facts();
      CREATE TRIGGER mark_deleted AFTER DELETE ON %1$I
        REFERENCING OLD TABLE AS removed EXECUTE FUNCTION mark_days_of_facts();
      INSERT INTO stale_days (day) SELECT DISTINCT day FROM %1$I ON CONFLICT DO NOTHING', facts);
  END LOOP;
END $$;

CREATE FUNCTION mark_day_of_dismissal() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO stale_days (day)
  SELECT day FROM flags
  WHERE session_id = coalesce(NEW.session_id, OLD.session_id) AND key = coalesce(NEW.key, OLD.key)
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

CREATE TRIGGER mark_changed AFTER INSERT OR DELETE ON dismissals
  FOR EACH ROW EXECUTE FUNCTION mark_day_of_dismissal();

-- Only the days that a seat gains or loses. A row that is absent holds none. Nothing changes a
-- seat's holder or plan, or a plan's agent.
CREATE FUNCTION mark_days_of_seat() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO stale_days (day)
  SELECT DISTINCT day FROM usage_facts
  WHERE person_id = coalesce(NEW.holder_id, OLD.holder_id)
    AND (day BETWEEN OLD.first_day AND coalesce(OLD.last_day, 'infinity') IS TRUE)
      <> (day BETWEEN NEW.first_day AND coalesce(NEW.last_day, 'infinity') IS TRUE)
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

CREATE TRIGGER mark_changed AFTER INSERT OR UPDATE OR DELETE ON seats
  FOR EACH ROW EXECUTE FUNCTION mark_days_of_seat();

-- Lists of numbers barely compress, and trying takes longer than summing them.
ALTER TABLE usage_sums ALTER session_ids SET STORAGE EXTERNAL;
ALTER TABLE cause_sums ALTER session_ids SET STORAGE EXTERNAL;
ALTER TABLE tool_sums ALTER session_ids SET STORAGE EXTERNAL;
ALTER TABLE flag_sums ALTER session_ids SET STORAGE EXTERNAL;
ALTER TABLE session_sums
  ALTER startup_contexts SET STORAGE EXTERNAL, ALTER peak_contexts SET STORAGE EXTERNAL,
  ALTER measured_instructions SET STORAGE EXTERNAL, ALTER assumed_instructions SET STORAGE EXTERNAL;
