-- AlterTable
ALTER TABLE "Marks" ADD COLUMN     "givenForJson" TEXT NOT NULL DEFAULT '{}';

-- CreateTable
CREATE TABLE "Correctness" (
    "evaluationId" UUID NOT NULL,
    "submissionId" UUID NOT NULL,
    "sharesJson" TEXT NOT NULL,

    CONSTRAINT "Correctness_pkey" PRIMARY KEY ("evaluationId","submissionId")
);

-- CreateIndex
CREATE INDEX "Correctness_submissionId_idx" ON "Correctness"("submissionId");

-- AddForeignKey
ALTER TABLE "Correctness" ADD CONSTRAINT "Correctness_evaluationId_fkey" FOREIGN KEY ("evaluationId") REFERENCES "Evaluation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Correctness" ADD CONSTRAINT "Correctness_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Until now a mark was worked out on each read, in four parts with a weight each. What has finished keeps those parts,
-- with their weights as portions.
--
-- PostgreSQL's JSON functions refuse an escaped NUL or lone surrogate anywhere in the text, and bots write both. No
-- value that is needed here has an escape, so all escapes are dropped before parsing.
WITH old_part AS MATERIALIZED (
  SELECT t.id AS "tournamentId", part.place, part.kinds,
    CASE WHEN part.place = 2 AND t.game = 'melee' THEN 'provides members' ELSE part.title END AS title,
    coalesce((t."weightsJson"::json ->> part.weight)::numeric, 5) AS weight
  FROM "Tournament" t, (VALUES
    (1, 'doesNotCrash', 'does not crash', ARRAY['crash', 'timeout', 'memory']),
    (2, 'providesMembers', 'gives valid answers', ARRAY['invalid']),
    (3, 'doesNotCheat', 'keeps the rules', ARRAY['cheat'])
  ) part (place, weight, title, kinds)
), marked AS (
  SELECT e."tournamentId", e.id AS "evaluationId", n.position, n."submissionId",
    (SELECT greatest(1, count(*)) FROM "Round" r WHERE r."evaluationId" = e.id) AS rounds
  FROM "Evaluation" e JOIN "Entry" n ON n."evaluationId" = e.id
  WHERE e.status = 'done' AND (e.kind = 'final' AND n."submissionId" IS NOT NULL OR n."submissionId" = e."lateSubmissionId")
), fault AS MATERIALIZED (
  SELECT DISTINCT ON (r."evaluationId", r.round, position)
    r."evaluationId", (f.value ->> 'entrant')::int AS position, f.value ->> 'kind' AS kind
  FROM "Round" r, json_array_elements(regexp_replace(r."summaryJson", E'\\\\.', '', 'g')::json -> 'faults') WITH ORDINALITY f
  WHERE r."evaluationId" IN (SELECT "evaluationId" FROM marked)
  ORDER BY r."evaluationId", r.round, position, f.ordinality
), played AS (
  SELECT m."tournamentId", m."evaluationId", m."submissionId", p.place,
    count(*) FILTER (WHERE f.kind = 'compile') < m.rounds AS compiles,
    CASE WHEN count(*) FILTER (WHERE f.kind = 'compile') = m.rounds THEN 0
      ELSE 1 - count(*) FILTER (WHERE f.kind = ANY (p.kinds)) / m.rounds::numeric END AS earned
  FROM marked m JOIN old_part p USING ("tournamentId") LEFT JOIN fault f USING ("evaluationId", position)
  GROUP BY m."tournamentId", m."evaluationId", m."submissionId", m.rounds, p.place
), report AS MATERIALIZED (
  -- A student with no accepted upload was marked by the check's report, whose parts were out of 5.
  SELECT s."tournamentId", e.id AS "evaluationId", s.id AS "submissionId",
    regexp_replace(s."reportJson", E'\\\\.', '', 'g')::json #> '{mark,parts}' AS parts
  FROM "Submission" s JOIN "Evaluation" e USING ("tournamentId")
  WHERE s.status = 'rejected' AND e.kind = 'final' AND e.status = 'done'
), earned AS (
  SELECT * FROM played
  UNION ALL
  SELECT "tournamentId", "evaluationId", "submissionId", p.place,
    (parts -> 0 ->> 'points')::numeric > 0, (parts -> p.place ->> 'points')::numeric / 5
  FROM report JOIN old_part p USING ("tournamentId")
), portion AS (
  -- Equal portions where all were worth 0, so that play can still be given a weight.
  SELECT *, CASE WHEN sum(weight) OVER (PARTITION BY "tournamentId") = 0 THEN 1 ELSE weight END AS portion FROM old_part
)
INSERT INTO "Correctness" ("evaluationId", "submissionId", "sharesJson")
SELECT "evaluationId", "submissionId", json_build_object(
  'compiles', compiles::int,
  'play', json_agg(json_build_object('title', title, 'portion', portion, 'earned', earned) ORDER BY place)
)::text
FROM earned JOIN portion USING ("tournamentId", place)
GROUP BY "evaluationId", "submissionId", compiles;

UPDATE "Tournament" SET "weightsJson" = (
  "weightsJson"::jsonb - 'doesNotCrash' - 'providesMembers' - 'doesNotCheat' || jsonb_build_object('playsWithoutFault', (
    SELECT sum(value::numeric) FROM json_each_text("weightsJson"::json)
    WHERE key IN ('doesNotCrash', 'providesMembers', 'doesNotCheat')
  ))
)::text
WHERE "weightsJson" IS NOT NULL;

-- The audit log has the time at which each mark was last changed. It was given for the version that was graded among
-- those that had arrived by then.
UPDATE "Marks" m SET "givenForJson" = coalesce((
  SELECT json_object_agg(part.name, (
    SELECT s.id FROM "Submission" s
    WHERE s."tournamentId" = m."tournamentId" AND s."ownerId" = m."studentId" AND s."createdAt" <= changed.at
    ORDER BY s.status = 'accepted' DESC, s.precedence DESC LIMIT 1
  ))::text
  FROM unnest(ARRAY['design', 'style', 'tests', 'git', 'comment', 'correctness', 'overall', 'bonus']) part (name), LATERAL (
    SELECT max(a."createdAt") AS at FROM "AuditEntry" a
    WHERE a."studentId" = m."studentId" AND a."tournamentId" = m."tournamentId" AND a.action = 'marks.changed'
      AND strpos(a.summary, CASE part.name WHEN 'comment' THEN 'Commented: "' ELSE 'Changed the ' || part.name || ' mark from' END) > 0
  ) changed
  WHERE changed.at IS NOT NULL AND to_json(m) ->> part.name IS NOT NULL
), '{}');
