import { ApiError } from "@clanmelee/client";
import { Empty } from "@clanmelee/view-kit";
import { useQueryErrorResetBoundary } from "@tanstack/react-query";
import { useEffect, type ReactNode } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import { Link, useLocation } from "wouter";
import { LoginPage } from "./accounts/login-page.tsx";
import { useAccount } from "./api/reads.ts";
import { Routes } from "./routes.tsx";
import { CutOffNotice } from "./ui/cut-off-notice.tsx";
import { Layout } from "./ui/layout.tsx";
import { removeDrafts } from "./ui/drafts.ts";
import { Heading } from "./ui/heading.tsx";
import { WhenLoaded } from "./ui/when-loaded.tsx";

function AccountLink(): ReactNode {
  const id = useAccount()?.id;
  useEffect(() => {
    if (id) removeDrafts(id);
  }, [id]);
  return id ? <Link href="/account">Account</Link> : <Link href="/login">Log in</Link>;
}

function FailedPage({ error }: FallbackProps): ReactNode {
  if (error instanceof ApiError && error.status === 401) return <LoginPage />;
  return (
    <>
      <Heading title="This page cannot be shown" />
      <Empty title={error instanceof Error ? error.message : "Something went wrong."}>
        <a href={location.href}>Try again</a>, or go to <Link href="/">your courses</Link>.
      </Empty>
    </>
  );
}

export function App(): ReactNode {
  const [path] = useLocation();
  const { reset } = useQueryErrorResetBoundary();
  const links = (
    <>
      <Link href="/rules">Rules</Link>
      <Link href="/reference">API</Link>
      <ErrorBoundary fallback={null} resetKeys={[path]}>
        <WhenLoaded fallback={null}>
          <AccountLink />
        </WhenLoaded>
      </ErrorBoundary>
    </>
  );
  return (
    <Layout links={links}>
      <CutOffNotice />
      <ErrorBoundary FallbackComponent={FailedPage} resetKeys={[path]} onReset={reset}>
        <WhenLoaded>
          <Routes />
        </WhenLoaded>
      </ErrorBoundary>
    </Layout>
  );
}
