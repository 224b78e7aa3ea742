import type { Upload } from "@clanmelee/compiler";

export const toForm = ({ fileName, bytes }: Upload): { file: File } => ({ file: new File([bytes], fileName) });
