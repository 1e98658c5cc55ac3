const KEPT_MS = 60_000;

/** Hands a file to the browser's downloads. */
export function saveFile(
  name: string,
  content: Uint8Array | string,
  type = "application/octet-stream",
): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
