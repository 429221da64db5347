import { type RefObject, useLayoutEffect } from 'react';

const PHONE_BELOW_PX = 560;

/** `squat` is upright but nearly square, as a tablet is between the app's bars. */
function shapeOf(width: number, height: number): string {
  const isUpright = width <= height;
  const isPhone = width < PHONE_BELOW_PX;
  const isSquat = isUpright && !isPhone && width / height > 3 / 4;
  return [isUpright && 'upright', isSquat && 'squat', isPhone && 'phone'].filter(Boolean).join(' ');
}

/** Tells the stylesheets the frame's size and shape, before each paint in which they change. */
export function useShape(frame: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const describe = ({ width, height }: DOMRectReadOnly): void => {
      element.style.setProperty('--width', `${width}px`);
      element.style.setProperty('--height', `${height}px`);
      element.dataset.shape = shapeOf(width, height);
    };
    describe(element.getBoundingClientRect());
    const resizes = new ResizeObserver(([entry]) => entry && describe(entry.contentRect));
    resizes.observe(element);
    return () => resizes.disconnect();
  }, [frame]);
}
