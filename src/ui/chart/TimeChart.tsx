import 'uplot/dist/uPlot.min.css';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import uPlot from 'uplot';
import { usePalette } from '@/ui/theme/palette';
import { useCalendar } from '@/ui/time/calendar';
import { chartOptions, colourOf, type Line } from './chartOptions';
import styles from './TimeChart.module.css';

/** Times in ms since 1970, then the values of each line at those times. */
export type ChartData = [times: number[], ...values: number[][]];

interface Props {
  /** What it shows, for those who cannot see it. */
  label: string;
  /** Keep this constant: a new array builds a new chart. */
  lines: readonly Line[];
  data: ChartData;
}

const sizeOf = (frame: HTMLElement): { width: number; height: number } => ({
  width: frame.clientWidth,
  height: frame.clientHeight,
});

/** Counts over time. It fills its parent and follows the theme, the size of the text around it and the agency's time zone. */
export function TimeChart({ label, lines, data }: Props): ReactNode {
  const palette = usePalette();
  const { timeZone, dateFormat } = useCalendar();
  const plot = useRef<HTMLDivElement>(null);
  const legend = useRef<HTMLDivElement>(null);
  const [chart, setChart] = useState<uPlot>();
  const [fontPx, setFontPx] = useState<number>();
  // A chart is built with its data, or it would stand empty for a frame at each change of size or theme.
  const currentData = useEffectEvent(() => data);

  const fit = useEffectEvent((frame: HTMLElement) => {
    chart?.setSize(sizeOf(frame));
    setFontPx(Math.round(parseFloat(getComputedStyle(frame).fontSize)) || fontPx);
  });

  // The chart waits for this first measurement, so the figures around it are painted without waiting for it.
  useEffect(() => {
    const frame = plot.current;
    if (!frame) return undefined;
    const resizes = new ResizeObserver(() => fit(frame));
    resizes.observe(frame);
    return () => resizes.disconnect();
  }, []);

  useEffect(() => {
    const [frame, legendFrame] = [plot.current, legend.current];
    if (!frame || !legendFrame || !fontPx) return undefined;
    const options: uPlot.Options = {
      ...chartOptions(lines, palette, { timeZone, dateFormat }, fontPx),
      ...sizeOf(frame),
      legend: {
        mount: (_, table) => legendFrame.replaceChildren(table),
        markers: { width: 0, fill: (_, index) => colourOf(lines[index - 1] as Line, palette) },
      },
    };
    const created = new uPlot(options, currentData(), frame);
    setChart(created);
    return () => created.destroy();
  }, [lines, palette, timeZone, dateFormat, fontPx]);

  useEffect(() => chart?.setData(data), [chart, data]);

  return (
    <figure className={styles.chart}>
      <div ref={legend} className={styles.legend} />
      <div ref={plot} className={styles.plot} role="img" aria-label={label} />
    </figure>
  );
}
