import { type RefObject, useLayoutEffect } from 'react';

/**
 * Gives the stylesheets an element's `--width` and `--height`, before each paint in which they change. A TV's
 * browser has no container queries. `onSize` must not change between renders.
 */
export function useBox(
  box: RefObject<HTMLElement | null>,
  onSize?: (width: number, height: number) => void,
): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const describe = (width: number, height: number): void => {
      element.style.setProperty('--width', `${width}px`);
      element.style.setProperty('--height', `${height}px`);
      onSize?.(width, height);
    };
    // React must hear of the size before the paint. Other boxes wait for the observer, which measures all at once.
    if (onSize) describe(element.clientWidth, element.clientHeight);
    const resizes = new ResizeObserver(
      ([entry]) => entry && describe(entry.contentRect.width, entry.contentRect.height),
    );
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [box, onSize]);
}
