import type { Routes } from "../http/api.ts";
import { byId } from "../http/fields.ts";
import { PAGE_SIZE, readAuditPage } from "./read.ts";
import { auditFilter, auditPage } from "./schemas.ts";

export const auditRoutes: Routes = (api, { db }) => {
  api.get(
    "/api/courses/:id/audit",
    {
      config: { access: { who: "staff", of: "course" } },
      schema: {
        summary: `What staff have done that may affect a grade, newest first and ${PAGE_SIZE} at a time`,
        params: byId,
        querystring: auditFilter,
        response: { 200: auditPage },
      },
    },
    ({ params, query }) => readAuditPage(db, params.id, query),
  );
};
