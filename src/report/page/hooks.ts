/// <reference lib="dom" />
import { createContext, type RefObject } from "npm:preact@11.3.0";
import {
  useContext,
  useLayoutEffect,
  useRef,
  useState,
} from "npm:preact@11.3.0/hooks";
import type { Site } from "../site.ts";

export const SiteContext = createContext<Site | undefined>(undefined);

export function useSite(): Site {
  return useContext(SiteContext)!;
}

/** Shortcuts, by `KeyboardEvent.key`, for as long as the view shows. */
export function useKeys(actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { key, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey) return;
      const target = event.target as Element;
      const isTaken = target.matches("select, input:not([type=checkbox])") ||
        ([" ", "Enter"].includes(key) &&
          target.matches("a, button, input, summary"));
      if (isTaken || !Object.hasOwn(latest.current, key)) return;
      event.preventDefault();
      latest.current[key]();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** The room inside an element; 0 by 0 until it is laid out. */
export function useSize(element: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observed = element.current!;
    const measure = () =>
      setSize({ width: observed.clientWidth, height: observed.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(observed);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
