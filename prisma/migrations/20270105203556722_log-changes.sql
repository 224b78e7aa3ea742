-- CreateTable
CREATE TABLE "Change" (
    "transaction" BIGINT NOT NULL,
    "table" TEXT NOT NULL,
    "columns" TEXT[],
    "accountId" UUID,
    "courseId" UUID,
    "enrolmentId" UUID,
    "tournamentId" UUID,
    "participantId" UUID,
    "evaluationId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateIndex
CREATE INDEX "Change_transaction_idx" ON "Change"("transaction");

-- Each table gets a function of its own, because a shared one would have to read every large value of a row to find its ids.
CREATE OR REPLACE PROCEDURE log_changes(table_name text) LANGUAGE plpgsql AS $procedure$
DECLARE
  targets text;
  old_ids text;
  new_ids text;
BEGIN
  SELECT string_agg(quote_ident(target.attname), ', '),
         string_agg(format('OLD.%I', source.attname), ', '),
         string_agg(format('NEW.%I', source.attname), ', ')
  INTO targets, old_ids, new_ids
  FROM pg_attribute target
  JOIN pg_attribute source ON source.attrelid = quote_ident(table_name)::regclass
    AND source.attname = CASE WHEN lower(target.attname) = lower(table_name || 'Id') THEN 'id' ELSE target.attname END
  WHERE target.attrelid = '"Change"'::regclass AND target.atttypid = 'uuid'::regtype;

  EXECUTE format($function$
    CREATE OR REPLACE FUNCTION %1$I() RETURNS trigger LANGUAGE plpgsql AS $body$
    DECLARE
      changed text[] := '{}';
    BEGIN
      IF TG_OP = 'UPDATE' THEN
        SELECT array_agg(key) INTO changed
        FROM jsonb_each(to_jsonb(OLD)) was JOIN jsonb_each(to_jsonb(NEW)) now USING (key)
        WHERE was.value <> now.value;
        IF changed IS NULL THEN RETURN NULL; END IF;
      END IF;
      INSERT INTO %2$I."Change" ("transaction", "table", "columns", %3$s)
      SELECT pg_current_xact_id()::text::bigint, TG_TABLE_NAME, changed, ids.*
      FROM (SELECT %4$s WHERE TG_OP <> 'INSERT' UNION SELECT %5$s WHERE TG_OP <> 'DELETE') ids;
      RETURN NULL;
    END $body$
  $function$, 'log_change_of_' || table_name, current_schema(), targets, old_ids, new_ids);

  EXECUTE format('DROP TRIGGER IF EXISTS log_change ON %I', table_name);
  EXECUTE format(
    'CREATE TRIGGER log_change AFTER INSERT OR UPDATE OR DELETE ON %I FOR EACH ROW EXECUTE FUNCTION %I()',
    table_name, 'log_change_of_' || table_name);
END $procedure$;

CALL log_changes('Account');
CALL log_changes('AuditEntry');
CALL log_changes('Course');
CALL log_changes('Criterion');
CALL log_changes('Enrolment');
CALL log_changes('Evaluation');
CALL log_changes('Participant');
CALL log_changes('ParticipantMember');
CALL log_changes('Round');
CALL log_changes('Score');
CALL log_changes('Submission');
CALL log_changes('Token');
CALL log_changes('Tournament');
