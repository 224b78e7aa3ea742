import { useSuspenseQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useGames } from "../api/reads.ts";
import { viewsOf } from "../games/index.ts";
import "./manual.css";

export default function RulesPage({ game }: { game?: string }): ReactNode {
  const games = useGames();
  const shown = game ?? games[0]!.id;
  const { data: html } = useSuspenseQuery({
    queryKey: ["rules", shown],
    queryFn: async () => (await viewsOf(shown).loadRules()).default,
  });
  return (
    <>
      <title>Rules · ClanMelee</title>
      {games.length > 1 && (
        <nav className="tabs" aria-label="Games">
          {games.map(({ id, title }) => (
            <Link key={id} href={`/rules/${id}`} aria-current={id === shown ? "page" : undefined}>
              {title}
            </Link>
          ))}
        </nav>
      )}
      {viewsOf(shown).Play && (
        <p>
          <Link className="button primary" href={`/play/${shown}`}>
            Play it yourself
          </Link>
        </p>
      )}
      {/* The build makes this from the manual. Nothing that a user wrote gets here. */}
      <article className="card manual" dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
}
