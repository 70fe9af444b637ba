export const stylesheet = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --sunken: #f5f6f8; --line: #dfe2e8; --edge: #8a92a1;
  --text: #1a1f29; --muted: #576071; --accent: #2456d6; --on-accent: #fff; --tint: #eaf0ff;
  --good: #14663a; --good-tint: #e5f5ec; --warn: #744a00; --warn-tint: #fff4d9;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101319; --card: #191d26; --sunken: #12151c; --line: #2c3341; --edge: #667085;
    --text: #e8ebf1; --muted: #a0a9b9; --accent: #8fb0ff; --on-accent: #0d1526; --tint: #1e2a47;
    --good: #86dfab; --good-tint: #14301f; --warn: #f5cd7a; --warn-tint: #33290f;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 34rem; margin: 0 auto; padding: clamp(1rem, 7vh, 4.5rem) 1rem 3rem;
  background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 1rem/1.55 system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif;
}
header { display: flex; align-items: center; justify-content: space-between; gap: 1rem; padding: 0 .25rem 1rem; }
header a { flex: none; font-size: .875rem; }
.brand { display: flex; align-items: center; gap: .625rem; font-weight: 650; }
.brand img { height: 2rem; max-width: 9rem; object-fit: contain; }
main { padding: clamp(1.25rem, 5vw, 2rem); background: var(--card); border: 1px solid var(--line); border-radius: 1rem; }
main > :last-child { margin-bottom: 0; }
h1 { margin: 0 0 .5rem; font-size: 1.5rem; line-height: 1.3; }
h2 { margin: 1.5rem 0 .5rem; font-size: 1rem; }
p, dl, dd, ul { margin: 0; padding: 0; }
ul { list-style: none; }
a { color: var(--accent); text-underline-offset: .2em; }
code { font: .875em ui-monospace, Menlo, Consolas, monospace; }
small, dt, .lead { color: var(--muted); }
mark { padding: 0 .25em; border-radius: .25em; background: var(--warn-tint); color: var(--warn); font-size: .75em; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }

button, .button {
  min-height: 2.75rem; padding: .55rem 1rem; border: 1px solid var(--edge); border-radius: .625rem;
  background: none; color: inherit; font: inherit; font-weight: 600; text-align: center; text-decoration: none; cursor: pointer;
}
button:hover, .button:hover { background: var(--tint); border-color: var(--accent); }
.actions .primary { background: var(--accent); border-color: var(--accent); color: var(--on-accent); }
.actions .primary:hover { filter: brightness(1.1); }
.actions { display: flex; gap: .75rem; margin-top: 1.5rem; }
.actions > * { flex: 1; }

.notice, .outcome, .detail { margin-top: 1rem; padding: .75rem 1rem; border-radius: .625rem; background: var(--sunken); }
.notice, .detail { font-size: .875rem; }
.notice, .expired { background: var(--warn-tint); color: var(--warn); }
.approved { background: var(--good-tint); color: var(--good); }
.detail summary { cursor: pointer; }

.people { display: grid; gap: .5rem; margin-top: 1.25rem; }
.people button, .rows li { display: flex; align-items: center; gap: .75rem; text-align: start; font-weight: 400; }
.people button { flex-wrap: wrap; padding: .625rem .75rem; }
.people button:not(:hover) { border-color: var(--line); }
.who { display: grid; flex: 1 1 6rem; line-height: 1.35; text-decoration: none; }
.who strong { font-weight: 600; }
.avatar { display: grid; place-items: center; width: 2.5rem; height: 2.5rem; border-radius: 50%; background: var(--tint); color: var(--accent); font-size: .875rem; font-weight: 650; }
.tag { padding: .1rem .6rem; border-radius: 1rem; background: var(--sunken); color: var(--muted); font-size: .8125rem; }
.rows li { padding: .625rem 0; border-top: 1px solid var(--line); }
.rows button { min-height: 2.25rem; padding: .25rem .75rem; font-size: .875rem; white-space: nowrap; }

.abilities li { position: relative; padding: .25rem 0 .25rem 1.625rem; }
.abilities li::before { content: ''; position: absolute; top: .6rem; left: .3rem; width: .4rem; height: .7rem; border: solid var(--accent); border-width: 0 2px 2px 0; rotate: 45deg; }

.operation { margin-top: 1.25rem; padding: 1rem; border: 1px solid var(--line); border-radius: .75rem; background: var(--sunken); }
.operation h2 { margin: 0; }
.operation .note { margin: .75rem 0 0; font-weight: 600; }
.operation dt { margin-top: .75rem; font-size: .8125rem; }
.operation dd { white-space: pre-wrap; unicode-bidi: isolate; }
.facts { display: grid; grid-template-columns: max-content 1fr; gap: .25rem 1.25rem; margin-top: 1rem; font-size: .9375rem; }
.visitor { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .25rem 1rem; margin-top: 1.5rem; padding-top: 1rem; border-top: 1px solid var(--line); color: var(--muted); font-size: .875rem; }
`;
