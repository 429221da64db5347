const UNITS = ['kilobyte', 'megabyte', 'gigabyte'];

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.max(Math.floor(Math.log10(bytes) / 3), 1), UNITS.length);
  const options = { style: 'unit', unit: UNITS[power - 1], maximumFractionDigits: 1 } as const;
  return (bytes / 1000 ** power).toLocaleString('en-US', options);
}
