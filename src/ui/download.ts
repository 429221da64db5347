export const downloadFrom = (href: string, name: string): void =>
  Object.assign(document.createElement('a'), { href, download: name }).click();

export function downloadFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  downloadFrom(href, name);
  URL.revokeObjectURL(href);
}
