/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
// The small parts that every view is made of.
import type { ComponentChildren } from "npm:preact@11.3.0";
import { useRef, useState } from "npm:preact@11.3.0/hooks";
import { useKeys } from "./hooks.ts";
import { amend } from "./route.ts";

const PAGE_LENGTH = 200;

/** Whether a text has every word of a search, in any letter case. */
export function matcherOf(search = ""): (text: string) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}

/** Edits `q` in the address. */
export function Search(
  { label, value = "" }: { label: string; value?: string },
) {
  const input = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => input.current!.select() });
  return (
    <input
      ref={input}
      type="search"
      aria-label={label}
      aria-keyshortcuts="/"
      placeholder={`${label}  ( / )`}
      value={value}
      onInput={({ currentTarget }) => amend({ q: currentTarget.value })}
    />
  );
}

interface ActionProps {
  label: string;
  /** The key that does the same. */
  shortcut: string;
  /** For a button that stays down. */
  isOn?: boolean;
  onUse(): void;
  /** Shown instead of the label. */
  children?: ComponentChildren;
}

export function Action(
  { label, shortcut, isOn, onUse, children }: ActionProps,
) {
  useKeys({ [shortcut]: onUse });
  const keyName = shortcut === " " ? "Space" : shortcut;
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={isOn}
      aria-keyshortcuts={keyName}
      title={`${label} (${keyName})`}
      onClick={onUse}
    >
      {children ?? label}
    </button>
  );
}

interface ZoomProps {
  zoom: number;
  onStep(steps: number): void;
  onFit(): void;
}

export function Zoom({ zoom, onStep, onFit }: ZoomProps) {
  useKeys({ "=": () => onStep(1) });
  return (
    <span class="group">
      <Action label="Zoom out" shortcut="-" onUse={() => onStep(-1)}>−</Action>
      <Action label="Fit" shortcut="0" onUse={onFit}>
        {Math.round(zoom * 100)}%
      </Action>
      <Action label="Zoom in" shortcut="+" onUse={() => onStep(1)}>+</Action>
    </span>
  );
}

export function Badge({ kind, children }: {
  kind: string;
  children?: ComponentChildren;
}) {
  return <span class={`badge ${kind}`}>{children ?? kind}</span>;
}

export function Notice({ children }: { children: ComponentChildren }) {
  return <p class="notice" role="status">{children}</p>;
}

/** A list that may be too long to lay out at once. */
export function LongList<T>({ items, kind = "rows", children: show }: {
  items: T[];
  kind?: string;
  children: (item: T) => ComponentChildren;
}) {
  const [length, setLength] = useState(PAGE_LENGTH);
  return (
    <ul class={kind}>
      {items.slice(0, length).map((item, at) => <li key={at}>{show(item)}</li>)}
      {items.length > length && (
        <li>
          <button type="button" onClick={() => setLength(length * 2)}>
            Show more of the {items.length - length} left
          </button>
        </li>
      )}
    </ul>
  );
}

/** A titled part of a side panel, left out if it has nothing to list. */
export function Section<T>({ title, items = [], children }: {
  title: string;
  items?: T[];
  children: (item: T) => ComponentChildren;
}) {
  return items.length === 0 ? null : (
    <section aria-label={title}>
      <h2>
        {title} <small>{items.length}</small>
      </h2>
      <LongList items={items}>{children}</LongList>
    </section>
  );
}

/** Names and values; each row may have a tip. */
export function Facts(
  { rows }: { rows: [string, ComponentChildren, string?][] },
) {
  return (
    <dl>
      {rows.map(([name, value, tip]) => (
        <div key={name} title={tip}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
