import { execFileSync } from "node:child_process";
import { join } from "node:path";

export interface Certificate {
  file: string;
  keyFile: string;
}

/** A self-signed one, for a host such as `IP:127.0.0.1` or `DNS:localhost`. */
export function makeCertificate(folder: string, host: string): Certificate {
  const [file, keyFile] = [join(folder, "fullchain.pem"), join(folder, "privkey.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test".split(" ");
  const details = ["-keyout", keyFile, "-out", file, "-addext", `subjectAltName=${host}`];
  execFileSync("openssl", [...request, ...details], { stdio: "pipe" });
  return { file, keyFile };
}
