import { useCallback, useState, type RefCallback } from "react";

/** The width in pixels of the element that is given the ref. */
export function useWidth(): [ref: RefCallback<Element>, width: number] {
  const [width, setWidth] = useState(300);
  const ref = useCallback((element: Element) => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}
