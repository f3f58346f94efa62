/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
import { count } from "../../diagnostics/wording.ts";
import type { LinkedFinding } from "../site.ts";
import { useDocument } from "./data.ts";
import { useSite } from "./hooks.ts";
import { amend, linkTo, type Query } from "./route.ts";
import { Badge, LongList, matcherOf, Notice, Search } from "./widgets.tsx";

const FILTERS = ["severity", "rule", "file"] as const;

function linkOf({ sprite, map, placement }: LinkedFinding): string | undefined {
  if (sprite) return linkTo("sprite", { name: sprite });
  return map && linkTo("map", { name: map, id: placement });
}

export function Finding({ finding }: { finding: LinkedFinding }) {
  const { severity, message, file, line, rule, excerpt, hint, notes } = finding;
  const place = line ? `${file}:${line}` : file, link = linkOf(finding);
  return (
    <div class="finding">
      <p>
        <Badge kind={severity} /> {message}
      </p>
      <p class="quiet">
        {link ? <a href={link}>{place}</a> : place} · {rule}
      </p>
      {excerpt && <pre>{excerpt}</pre>}
      {notes?.map((note, at) => (
        <p key={at} class="quiet">
          {note.file}
          {note.line && `:${note.line}`}: {note.message}
        </p>
      ))}
      {hint && <p>{hint}</p>}
    </div>
  );
}

export function FindingList({ query }: { query: Query }) {
  const { summary } = useSite();
  const findings = useDocument("findings");
  if (findings === undefined) return null;
  const matches = matcherOf(query.q);
  const shown = findings.filter((finding) =>
    FILTERS.every((key) => !query[key] || finding[key] === query[key]) &&
    matches(`${finding.file} ${finding.rule} ${finding.message}`)
  );
  const unlisted = summary.errors + summary.warnings + summary.notes -
    findings.length;
  return (
    <main class="column">
      <div class="tools">
        <Search label="Search findings" value={query.q} />
        {FILTERS.map((key) => (
          <select
            key={key}
            aria-label={key}
            value={query[key] ?? ""}
            onChange={({ currentTarget }) =>
              amend({ [key]: currentTarget.value })}
          >
            <option value="">Any {key}</option>
            {[...Map.groupBy(findings, (finding) => finding[key])].map((
              [value, { length }],
            ) => <option key={value} value={value}>{value} ({length})</option>)}
          </select>
        ))}
        <span class="quiet">{count(shown.length, "finding")}</span>
      </div>
      <div class="sheet">
        {shown.length === 0 && <Notice>No findings</Notice>}
        <LongList items={shown} kind="cards">
          {(finding) => <Finding finding={finding} />}
        </LongList>
        {unlisted > 0 && (
          <p class="quiet">
            Not listed: {count(unlisted, "note")}; see --notes
          </p>
        )}
        {summary.notChecked.map(({ what, reason, count }, at) => (
          <p key={at} class="quiet">
            Not checked: {count} {what}, because {reason}
          </p>
        ))}
      </div>
    </main>
  );
}
