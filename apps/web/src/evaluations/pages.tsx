import type { ReactNode } from "react";
import { Link, Redirect, useSearchParams } from "wouter";
import { pageOf, type EvaluationAddress } from "../api/evaluation-address.ts";
import { useLiveEvaluation } from "../api/live-evaluation.ts";
import { useEvaluation, useIsStaff, usePublished, useRound, useTournament } from "../api/reads.ts";
import { Presentation } from "../board/presentation.tsx";
import { RoundView } from "../board/round-view.tsx";
import { Heading } from "../ui/heading.tsx";
import { LiveBoard } from "./live-board.tsx";

interface Props {
  address: EvaluationAddress;
}

/** The tournament that an evaluation belongs to, as the viewer knows it. */
type Home = (home: { name: string; href: string; isStaff: boolean }) => ReactNode;

function PublicHome({ token, children }: { token: string; children: Home }): ReactNode {
  return children({ name: usePublished(token).name, href: `/public/${token}`, isStaff: false });
}

function MembersHome({ id, children }: { id: string; children: Home }): ReactNode {
  const { name, courseId } = useTournament(id);
  return children({ name, href: `/tournaments/${id}`, isStaff: useIsStaff(courseId) });
}

function WithHome({ token, id, children }: { token?: string; id: string; children: Home }): ReactNode {
  return token ? <PublicHome token={token}>{children}</PublicHome> : <MembersHome id={id}>{children}</MembersHome>;
}

export function EvaluationPage({ address }: Props): ReactNode {
  const evaluation = useEvaluation(address);
  const unchecked = Number(useSearchParams()[0].get("unchecked"));
  return (
    <WithHome token={address.token} id={evaluation.tournamentId}>
      {({ name, href, isStaff }) => (
        <>
          <Heading title={name} above={<Link href={href}>Back to the tournament</Link>} />
          {unchecked > 0 && (
            <p className="notice">
              Uploads left out because they were still being checked: {unchecked}. Start another evaluation to include
              them.
            </p>
          )}
          <LiveBoard address={address} isStaff={isStaff} />
        </>
      )}
    </WithHome>
  );
}

export function RoundPage({ address, round }: Props & { round: string }): ReactNode {
  const { evaluation } = useLiveEvaluation(address);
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
    <WithHome token={address.token} id={evaluation.tournamentId}>
      {({ name }) => <Presentation title={name} results={evaluation} exit={pageOf(address)} />}
    </WithHome>
  );
}
