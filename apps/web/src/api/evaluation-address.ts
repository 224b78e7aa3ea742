/** Which evaluation is meant, and how the viewer gets to it. */
export interface EvaluationAddress {
  id: string;
  /** Of the public link, if it is seen through one. */
  token?: string;
}

/** A course's members and the holders of a public link read an evaluation by different routes, with the same answers. */
export const routeOf = ({
  token,
}: EvaluationAddress): "/api/evaluations/{id}" | "/api/public/{token}/evaluations/{id}" =>
  token ? "/api/public/{token}/evaluations/{id}" : "/api/evaluations/{id}";

/** The evaluation's own page. */
export const pageOf = ({ id, token }: EvaluationAddress): string =>
  `${token ? `/public/${token}` : ""}/evaluations/${id}`;
