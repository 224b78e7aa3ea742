-- Until now, a time was written as its UTC digits without a zone, and read back without its offset. So what the pages
-- showed as UTC is the stored time as this session's zone writes it. That becomes the stored time. On UTC nothing changes.
DO $$
DECLARE
  target record;
BEGIN
  FOR target IN
    SELECT "table", unnest("columns") AS "column" FROM (VALUES
      ('AuditEntry', ARRAY['createdAt']),
      ('Course', ARRAY['createdAt']),
      ('Evaluation', ARRAY['linedUpAt', 'setAsideAt', 'publishedAt', 'createdAt', 'startedAt', 'endedAt']),
      ('Extension', ARRAY['until']),
      ('GuessCount', ARRAY['expiresAt']),
      ('HighScore', ARRAY['achievedAt']),
      ('LiveRound', ARRAY['startsAt']),
      ('OpenRun', ARRAY['dealtAt']),
      ('PasswordReset', ARRAY['expiresAt']),
      ('Submission', ARRAY['createdAt', 'checkFailedAt']),
      ('Token', ARRAY['expiresAt']),
      ('Tournament', ARRAY['deadline', 'closedAt', 'publishedAt', 'nextPracticeAt', 'marksPublishedAt', 'createdAt']),
      ('User', ARRAY['createdAt']),
      ('WorkerPost', ARRAY['seenAt'])
    ) AS times ("table", "columns")
  LOOP
    EXECUTE format(
      $sql$UPDATE %1$I SET %2$I = %2$I::timestamp AT TIME ZONE 'UTC' WHERE %2$I <> %2$I::timestamp AT TIME ZONE 'UTC'$sql$,
      target."table", target."column"
    );
  END LOOP;
END $$;
