import type { ReactNode } from "react";
import { Link, Redirect, useSearchParams } from "wouter";
import { pageOf, type EvaluationAddress } from "../api/evaluation-address.ts";
import { useEvaluation, useIsStaff, usePublicTournament, useRound, useTournament } from "../api/reads.ts";
import { Presentation } from "../results/presentation.tsx";
import { RoundView } from "../results/round-view.tsx";
import { Heading } from "../ui/heading.tsx";
import { LiveResults } from "./live-results.tsx";

interface Props {
  address: EvaluationAddress;
}

/** The tournament that an evaluation belongs to, as the viewer knows it. */
type RenderWithTournament = (tournament: { name: string; href: string; isStaff: boolean }) => ReactNode;

function WithPublicTournament({ token, children }: { token: string; children: RenderWithTournament }): ReactNode {
  return children({ name: usePublicTournament(token).name, href: `/public/${token}`, isStaff: false });
}

function WithCourseTournament({ id, children }: { id: string; children: RenderWithTournament }): ReactNode {
  const { name, courseId } = useTournament(id);
  return children({ name, href: `/tournaments/${id}`, isStaff: useIsStaff(courseId) });
}

function WithTournament({
  token,
  id,
  children,
}: {
  token?: string;
  id: string;
  children: RenderWithTournament;
}): ReactNode {
  return token ? (
    <WithPublicTournament token={token}>{children}</WithPublicTournament>
  ) : (
    <WithCourseTournament id={id}>{children}</WithCourseTournament>
  );
}

export function EvaluationPage({ address }: Props): ReactNode {
  const evaluation = useEvaluation(address);
  const unchecked = Number(useSearchParams()[0].get("unchecked"));
  return (
    <WithTournament token={address.token} id={evaluation.tournamentId}>
      {({ name, href, isStaff }) => (
        <>
          <Heading title={name} above={<Link href={href}>Back to the tournament</Link>} />
          {unchecked > 0 && (
            <p className="notice">
              Uploads left out because they were still being checked: {unchecked}. Start another evaluation to include
              them.
            </p>
          )}
          <LiveResults address={address} isStaff={isStaff} />
        </>
      )}
    </WithTournament>
  );
}

export function RoundPage({ address, round }: Props & { round: string }): ReactNode {
  const evaluation = useEvaluation(address);
  return (
    <RoundView
      game={evaluation.game}
      rulesVersion={evaluation.rulesVersion}
      results={evaluation}
      round={useRound(address, round)}
      base={pageOf(address)}
    />
  );
}

export function PresentationPage({ address }: Props): ReactNode {
  const evaluation = useEvaluation(address);
  if (evaluation.status !== "done") return <Redirect href={pageOf(address)} replace />;
  return (
    <WithTournament token={address.token} id={evaluation.tournamentId}>
      {({ name }) => <Presentation title={name} results={evaluation} exit={pageOf(address)} />}
    </WithTournament>
  );
}
