-- A bot that gave itself no name used to be called by its upload's file name, which may name its owner.
-- Such a bot is known by a name that is its file's, and that its code neither holds as a text nor takes from a class.
CREATE TABLE nameless AS
SELECT s.id, s."botName" AS name
FROM "Submission" s LEFT JOIN "Upload" u ON u."submissionId" = s.id,
LATERAL (
  -- The bundle escapes letters outside ASCII, so such a name is looked for in the source.
  -- Backslashes are dropped on both sides, and quotes made alike.
  SELECT
    translate(CASE
      WHEN s."botName" ~ '^[ -~]*$' THEN split_part(s."entrantJson", '","sourceMap":"', 1)
      ELSE u."sourceJson"
    END, '''`\', '""') AS code,
    translate(s."botName", '''`\', '""') AS name
) plain
WHERE CASE
  WHEN strpos(
    regexp_replace(s."fileName", '\s+', ' ', 'g') || '.',
    s."botName" || CASE WHEN length(s."botName") >= 59 THEN '' ELSE '.' END
  ) > 0
  THEN strpos(plain.code, '"' || plain.name || '"') = 0 AND strpos(plain.code, plain.name || '.name') = 0
END;

-- The JSON is changed as text, since PostgreSQL cannot parse all that a bot may have written.
UPDATE "Submission" s SET
  "botName" = 'Unnamed',
  "entrantJson" = replace(s."entrantJson", '"name":' || to_json(n.name), '"name":"Unnamed"'),
  "reportJson" = replace(
    replace(
      s."reportJson",
      '"problems":[',
      '"problems":[{"kind":"no-name","severity":"warning","message":"Its name is blank or cannot be read, so a server lists it as \"Unnamed\". Give it a name that everyone may see."},'
    ),
    'everyone may see."},]',
    'everyone may see."}]'
  )
FROM nameless n
WHERE n.id = s.id;

DO $$
DECLARE
  entry record;
  neutral text;
  copy integer;
BEGIN
  FOR entry IN SELECT e.* FROM "Entry" e JOIN nameless n ON n.id = e."submissionId" ORDER BY e."evaluationId", e.position LOOP
    neutral := 'Unnamed';
    copy := 1;
    WHILE EXISTS (
      SELECT FROM "Entry" e WHERE e."evaluationId" = entry."evaluationId" AND e.name = neutral AND e.position <> entry.position
    ) LOOP
      copy := copy + 1;
      neutral := 'Unnamed (' || copy || ')';
    END LOOP;
    UPDATE "Entry" SET name = neutral WHERE "evaluationId" = entry."evaluationId" AND position = entry.position;
    UPDATE "Evaluation"
    SET "standingsJson" = replace("standingsJson", '"name":' || to_json(entry.name) || ',"wins"', '"name":"' || neutral || '","wins"')
    WHERE id = entry."evaluationId";
  END LOOP;
END $$;

DROP TABLE nameless;
