/// <reference lib="dom" />
// Loads the site's data files, each when it is first needed.
import { useEffect, useState } from "npm:preact@11.3.0/hooks";
import { readSprite, type Sprite } from "../../baked/sprite.ts";
import {
  DATA_CALLBACK,
  dataPathOf,
  type Documents,
  type Slot,
} from "../site.ts";
import { Recent } from "./recent.ts";

const files = new Recent<string, Promise<string[]>>(256);
const documents = new Map<string, Promise<unknown>>();
const awaited = new Map<string, (records: string[]) => void>();

Object.assign(globalThis, {
  [DATA_CALLBACK]: (name: string, records: string[]) =>
    awaited.get(name)?.(records),
});

function loadFile(name: string): Promise<string[]> {
  return files.get(name, () =>
    new Promise((resolve, reject) => {
      // A file that is asked for again while it loads answers both.
      const earlier = awaited.get(name);
      awaited.set(name, (records) => {
        awaited.delete(name);
        earlier?.(records);
        resolve(records);
      });
      const script = document.createElement("script");
      script.src = dataPathOf(name);
      script.onload = script.onerror = () => {
        script.remove();
        const path = dataPathOf(name);
        // Does nothing if the script has called back.
        reject(
          new Error(`Cannot load ${path}. Keep the report's files together.`),
        );
      };
      document.head.append(script);
    }));
}

async function open([file, index]: Slot): Promise<Response> {
  const text = atob((await loadFile(file))[index]);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const inflater = new DecompressionStream("deflate");
  return new Response(new Response(bytes).body!.pipeThrough(inflater));
}

export async function loadJson<T>(slot: Slot): Promise<T> {
  return await (await open(slot)).json();
}

export async function loadSprite(slot: Slot): Promise<Sprite> {
  return readSprite(new Uint8Array(await (await open(slot)).arrayBuffer()));
}

export function loadDocument<Name extends keyof Documents>(
  name: Name,
): Promise<Documents[Name]> {
  if (!documents.has(name)) documents.set(name, loadJson([name, 0]));
  return documents.get(name) as Promise<Documents[Name]>;
}

/**
 * What `load` gives for `key`; `undefined` until then. A failure is thrown while
 * rendering, for the page to show.
 */
export function useLoaded<T>(
  key: unknown,
  load: () => Promise<T> | undefined,
): T | undefined {
  type State = { key: unknown; value?: T; error?: unknown };
  const [state, setState] = useState<State>();
  useEffect(() => {
    let isWanted = true;
    load()?.then(
      (value) => isWanted && setState({ key, value }),
      (error) => isWanted && setState({ key, error }),
    );
    return () => void (isWanted = false);
  }, [key]);
  if (state === undefined || state.key !== key) return undefined;
  if (state.error) throw state.error;
  return state.value;
}

export function useDocument<Name extends keyof Documents>(
  name: Name,
): Documents[Name] | undefined {
  return useLoaded(name, () => loadDocument(name));
}

export function useSprite(slot: Slot | undefined): Sprite | undefined {
  return useLoaded(slot, () => slot && loadSprite(slot));
}
