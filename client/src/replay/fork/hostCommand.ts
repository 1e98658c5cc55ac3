/** What to type to host a folder. The absolute path tells which system's shell will read it. */
export function hostCommand(path: string, start: boolean): string {
  const quoted = path.startsWith("/") ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
  return `imonopoly host ${/^[\w./-]+$/.test(path) ? path : quoted}${start ? " --start" : ""}`;
}
